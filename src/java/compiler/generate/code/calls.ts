import { Flag, has } from '../../model/flags.ts';
import { arrayClone, objectType } from '../../model/library.ts';
import type { MethodSymbol } from '../../model/symbols.ts';
import type { Type } from '../../model/types.ts';
import type { Call, FieldAccess, MethodCall } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { descriptorOf, descriptorOfMember, memberOf, referenceTo } from '../names.ts';
import { reach, type Use } from './access.ts';
import type { Body } from './Body.ts';
import { castTo } from './conversions.ts';
import { emitArrayOf } from './creation.ts';
import { emitValue } from './expressions.ts';
import { emitSelection, type Selection } from './selections.ts';

export function emitCall(body: Body, node: MethodCall): Type {
  const { method } = node.invocation!;
  if (method === arrayClone) return emitArrayClone(body, node);
  const selection = emitSelection(body, node.callee, method);
  emitArguments(body, node);
  body.at(node);
  const { op, member } = invocationOf(body, method, selection);
  body.code.use(op, member);
  return erasure(method.type.returnType);
}

export function invocationOf(body: Body, method: MethodSymbol, { qualifier, receiver, isSuper }: Selection): Use {
  const isOwnPrivate = has(method, Flag.Private) && method.owner === body.owner.symbol;
  const dispatching = qualifier.isInterface ? 'invokeinterface' : 'invokevirtual';
  const onInstance = isOwnPrivate || (isSuper && !has(method, Flag.Private)) ? 'invokespecial' : dispatching;
  const op = has(method, Flag.Static) ? 'invokestatic' : onInstance;
  return reach(body, { op, member: referenceTo(method, qualifier) }, method, receiver);
}

function emitArrayClone(body: Body, node: MethodCall): Type {
  const { target } = node.callee as FieldAccess;
  emitValue(body, target);
  body.at(node);
  body.code.use('invokevirtual', memberOf(descriptorOf(target.type), 'clone', descriptorOfMember(arrayClone)));
  return castTo(body.code, objectType, target.type);
}

export function emitArguments(body: Body, { args, invocation }: Call): void {
  const { method, type, gathersVarargs } = invocation!;
  type.parameters.forEach((parameter, index) => {
    const isGathered = gathersVarargs && index === type.parameters.length - 1;
    const erased = isGathered
      ? emitArrayOf(body, parameter, args.slice(index))
      : emitValue(body, args[index], parameter);
    castTo(body.code, erased, method.type.parameters[index]);
  });
}
