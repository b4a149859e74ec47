// A lambda's body becomes a private method, and `invokedynamic` makes an object that calls it.
import { Access, type CallSite, type Constant, type MethodHandle } from '../../../classfile/model.ts';
import { closingOf } from '../../flow/trees.ts';
import { libraryClass, objectType } from '../../model/library.ts';
import type { ClassSymbol } from '../../model/symbols.ts';
import { partsOf, type Type, voidType } from '../../model/types.ts';
import type { FunctionalExpression, FunctionDescriptor, Lambda, MethodReference } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { abstractMethodsOf } from '../../types/functional.ts';
import { isSubtype } from '../../types/subtyping.ts';
import { isSubclass } from '../../types/supertypes.ts';
import { capturedVariables, usesInstance } from '../captures.ts';
import {
  bootstrapMethod,
  classOf,
  descriptorOf,
  descriptorOfMember,
  descriptorOfMethod,
  memberOf,
  OBJECT,
} from '../names.ts';
import { Body, type Held } from './Body.ts';
import { castTo } from './conversions.ts';
import { emitEffect, emitValue } from './expressions.ts';
import { emitStatements } from './statements.ts';

const FACTORY = 'java/lang/invoke/LambdaMetafactory';
const METHOD_TYPE = 'Ljava/lang/invoke/MethodType;';
const CALL_SITE = 'Ljava/lang/invoke/CallSite;';
const PLAIN_FACTORY = bootstrapMethod(
  FACTORY,
  'metafactory',
  [METHOD_TYPE, METHOD_TYPE, 'Ljava/lang/invoke/MethodHandle;', METHOD_TYPE],
  CALL_SITE,
);
const EXTENDED_FACTORY = bootstrapMethod(FACTORY, 'altMetafactory', [METHOD_TYPE, `[${OBJECT}`], CALL_SITE);

export const FactoryFlag = { SERIALIZABLE: 1, MARKERS: 2, BRIDGES: 4 };

const serializableClass = libraryClass('java/io/Serializable');

/** The erased types with which the function is called. They must fit its method's, which an intersection may not. */
export function erasedFunctionType({ method, type }: FunctionDescriptor): { parameters: Type[]; result: Type } {
  const fitted = (actual: Type, declared: Type): Type =>
    erasure(isSubtype(erasure(actual), erasure(declared)) ? actual : declared);
  return {
    parameters: type.parameters.map((parameter, index) => fitted(parameter, method.type.parameters[index])),
    result: fitted(type.returnType, method.type.returnType),
  };
}

/** @param origin The node in the source, if the lambda stands in for a method reference. */
export function emitLambda(body: Body, lambda: Lambda, origin: Lambda | MethodReference = lambda): Type {
  const instance = usesInstance(lambda) ? body.nearestInstance : undefined;
  const captured = [...(instance ? [instance] : []), ...capturedVariables(lambda)];
  for (const held of captured) castTo(body.code, body.load(held), held.type);
  return emitFunctionObject(
    body,
    origin,
    captured.map(({ type }) => type),
    () => {
      const name = body.owner.survey.lambdaNames.get(origin)!;
      return addLambdaMethod(body, lambda, name, captured);
    },
  );
}

function addLambdaMethod({ owner }: Body, lambda: Lambda, name: string, captured: Held[]): MethodHandle {
  const { parameters, result } = erasedFunctionType(lambda.descriptor!);
  const body = new Body(owner, result);
  for (const held of captured) {
    if (held.kind === 'value') body.declareParameter(held);
    else body.declareInstance(held);
  }
  lambda.parameters.forEach(({ symbol }, index) => {
    // The body may assign the parameter any value of its own type, so the slot cannot promise more than that.
    const isWider = isSubtype(parameters[index], erasure(symbol.type));
    body.declareParameter(symbol, isWider ? symbol.type : parameters[index]);
  });
  emitLambdaBody(body, lambda);

  const hasThis = captured[0] === owner.symbol;
  const capturedTypes = captured.slice(hasThis ? 1 : 0).map(({ type }) => type);
  const descriptor = descriptorOfMethod([...capturedTypes, ...parameters], result);
  const access = Access.PRIVATE | Access.SYNTHETIC | (hasThis ? 0 : Access.STATIC);
  owner.methods.push({ access, name, descriptor, code: body.finish() });
  const member = memberOf(owner.symbol, name, descriptor);
  return { kind: 'methodHandle', op: hasThis ? 'invokespecial' : 'invokestatic', member };
}

function emitLambdaBody(body: Body, { body: content }: Lambda): void {
  body.at(content);
  if (content.kind === 'Block') {
    emitStatements(body, content.statements);
    body.at(closingOf(content));
  } else if (body.returnType === voidType) {
    emitEffect(body, content);
  } else {
    emitValue(body, content, body.returnType);
    body.code.return(descriptorOf(body.returnType));
  }
}

/** With the captured values on the stack, makes the object. `implement` is called only the first time. */
export function emitFunctionObject(
  body: Body,
  node: Lambda | MethodReference,
  captured: readonly Type[],
  implement: () => MethodHandle,
): Type {
  const { lambdaSites } = body.owner;
  if (!lambdaSites.has(node)) lambdaSites.set(node, callSiteOf(node, captured, implement()));
  body.code.invokeDynamic(lambdaSites.get(node)!);
  return interfacesOf(node)[0].erasure;
}

/** The one with the function comes first; the others only mark the object. */
function interfacesOf({ type, descriptor }: FunctionalExpression): ClassSymbol[] {
  const interfaces = partsOf(type)
    .filter((part) => part !== objectType)
    .map(classOf);
  const main = interfaces.find((symbol) => isSubclass(symbol, descriptor!.method.owner))!;
  return [main, ...interfaces.filter((symbol) => symbol !== main)];
}

function callSiteOf(node: FunctionalExpression, captured: readonly Type[], implementation: MethodHandle): CallSite {
  const { method } = node.descriptor!;
  const { parameters, result } = erasedFunctionType(node.descriptor!);
  const interfaces = interfacesOf(node);
  const asMethodType = (descriptor: string): Constant => ({ kind: 'methodType', descriptor });
  const site = { name: method.name, descriptor: descriptorOfMethod(captured, interfaces[0].erasure) };
  const args = [
    asMethodType(descriptorOfMember(method)),
    implementation,
    asMethodType(descriptorOfMethod(parameters, result)),
  ];

  const bridges = new Set(interfaces.flatMap(abstractMethodsOf).map(descriptorOfMember));
  bridges.delete(descriptorOfMember(method));
  const markers = interfaces.slice(1).filter((symbol) => symbol !== serializableClass);
  const isSerializable = interfaces.some((symbol) => isSubclass(symbol, serializableClass));
  if (!isSerializable && markers.length === 0 && bridges.size === 0) return { ...site, bootstrap: PLAIN_FACTORY, args };

  const counted = (constants: Constant[]): Constant[] => [{ kind: 'int', value: constants.length }, ...constants];
  args.push(
    { kind: 'int', value: FactoryFlag.MARKERS | FactoryFlag.BRIDGES | (isSerializable ? FactoryFlag.SERIALIZABLE : 0) },
    ...counted(markers.map(({ internalName }) => ({ kind: 'class', name: internalName }))),
    ...counted([...bridges].map(asMethodType)),
  );
  return { ...site, bootstrap: EXTENDED_FACTORY, args };
}
