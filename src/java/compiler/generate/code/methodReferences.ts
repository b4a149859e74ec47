// A method reference becomes a handle of its method, or, where a handle cannot do the job, an equivalent lambda.
import type { MethodHandle } from '../../../classfile/model.ts';
import { arrayClone } from '../../model/library.ts';
import { type ClassSymbol, VariableSymbol } from '../../model/symbols.ts';
import { isReference, type Type } from '../../model/types.ts';
import type { Expression, Identifier, Lambda, MethodReference, VariableDeclaration } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubtype } from '../../types/subtyping.ts';
import { withoutVariables } from '../../types/supertypes.ts';
import { isLocalClass } from '../captures.ts';
import { descriptorOf } from '../names.ts';
import { isForeignProtected, reach } from './access.ts';
import type { Body } from './Body.ts';
import { invocationOf } from './calls.ts';
import { checkNotNull } from './conversions.ts';
import { emitValue } from './expressions.ts';
import { emitFunctionObject, emitLambda, erasedFunctionType } from './lambdas.ts';
import { selectionFrom } from './selections.ts';

export function needsAdapter({ form, target, invocation, descriptor }: MethodReference, user: ClassSymbol): boolean {
  if (!invocation || invocation.gathersVarargs || target.kind === 'Super') return true;
  if (withoutVariables(target.type).kind === 'intersection') return true;
  const { method } = invocation;
  if (method === arrayClone || isForeignProtected(method, user)) return true;
  if (method.isConstructor && (method.owner.header.hasOuterInstance || isLocalClass(method.owner))) return true;
  const receiver = form === 'unbound' ? [selectionFrom(target, method).receiver.erasure] : [];
  const wanted = [...receiver, ...method.type.parameters.map(erasure)];
  const needsCast = (given: Type, index: number): boolean =>
    isReference(given) && isReference(wanted[index]) && !isSubtype(given, wanted[index]);
  return erasedFunctionType(descriptor!).parameters.some(needsCast);
}

export function emitMethodReference(body: Body, node: MethodReference): Type {
  const { code, owner } = body;
  const { target, invocation } = node;
  const captured: Type[] = [];
  if (node.form === 'bound' && target.kind !== 'Super') {
    const { method } = invocation!;
    captured.push(method === arrayClone ? target.type : selectionFrom(target, method).receiver.erasure);
    emitValue(body, target, captured[0]);
    body.at(node);
    if (target.kind !== 'This') checkNotNull(code);
  }
  if (!owner.survey.lambdaNames.has(node)) return emitFunctionObject(body, node, captured, () => handleOf(body, node));

  return code.scoped(() => {
    const [receiver] = captured.map((type) => new VariableSymbol('receiver', 0, type, owner.symbol, 'local'));
    if (receiver) body.bind(receiver, code.save(descriptorOf(receiver.type)), receiver.type);
    return emitLambda(body, adapterFor(node, owner.symbol, receiver), node);
  });
}

function handleOf(body: Body, { target, invocation }: MethodReference): MethodHandle {
  const { method } = invocation!;
  if (!method.isConstructor) {
    return { kind: 'methodHandle', ...invocationOf(body, method, selectionFrom(target, method)) };
  }
  const constructor = body.nest.constructorOf(method.owner, method.type.parameters);
  const { member } = reach(body, { op: 'invokespecial', member: constructor }, method, method.owner);
  return { kind: 'methodHandle', op: 'newinvokespecial', member };
}

/** @param receiver Holds the value of a bound reference's target. */
function adapterFor(node: MethodReference, owner: ClassSymbol, receiver: VariableSymbol | undefined): Lambda {
  const { start, end, caret, form, target, descriptor, invocation } = node;
  const span = { start, end, caret };
  const nameOf = (symbol: VariableSymbol): Identifier => ({
    ...span,
    kind: 'Identifier',
    name: symbol.name,
    symbol,
    type: symbol.type,
  });
  const parameters = descriptor!.type.parameters.map((type, index): VariableDeclaration => {
    const symbol = new VariableSymbol(`argument${index}`, 0, type, owner, 'parameter');
    return { ...span, kind: 'Variable', modifiers: { flags: 0, annotations: [] }, name: symbol.name, symbol };
  });
  const args = parameters.map(({ symbol }) => nameOf(symbol));
  const lambdaOf = (body: Expression): Lambda => ({
    ...span,
    kind: 'Lambda',
    type: node.type,
    descriptor,
    parameters,
    body,
  });

  if (!invocation) return lambdaOf({ ...span, kind: 'NewArray', type: target.type, dimensions: args });
  const call = { ...span, typeArguments: [], args, invocation };
  if (form === 'constructor') return lambdaOf({ ...call, kind: 'NewObject', type: target.type, typeTree: target });
  const subject = form === 'unbound' ? args.shift()! : receiver ? nameOf(receiver) : target;
  const { method, type } = invocation;
  const callee = {
    ...span,
    kind: 'FieldAccess',
    target: subject,
    name: method.name,
    symbol: method,
    type: type.returnType,
  } as const;
  return lambdaOf({ ...call, kind: 'MethodCall', type: type.returnType, callee });
}
