// How types, members and constants are spelled in a class file.
import { classOfDescriptor, methodDescriptor } from '../../classfile/descriptors.ts';
import type { Literal, MemberReference, MethodHandle } from '../../classfile/model.ts';
import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../model/symbols.ts';
import type { ClassType, Constant, Type } from '../model/types.ts';
import { erasure } from '../types/erasure.ts';

export const OBJECT = 'Ljava/lang/Object;';
export const STRING = 'Ljava/lang/String;';
export const THROWABLE = 'Ljava/lang/Throwable;';

/** That of the type's erasure. */
export function descriptorOf(type: Type): string {
  const erased = erasure(type);
  switch (erased.kind) {
    case 'primitive':
      return erased.descriptor;
    case 'void':
      return 'V';
    case 'array':
      return `[${descriptorOf(erased.element)}`;
    case 'class':
      return `L${erased.symbol.internalName};`;
    default:
      return OBJECT;
  }
}

/** Of a type whose erasure is a class. */
export const classOf = (type: Type): ClassSymbol => (erasure(type) as ClassType).symbol;

export const classNameOf = (type: Type): string => classOfDescriptor(descriptorOf(type));

export const descriptorOfMethod = (parameters: readonly Type[], result: Type): string =>
  methodDescriptor(parameters.map(descriptorOf), descriptorOf(result));

/** Not for constructors, which take more than their declared parameters. */
export const descriptorOfMember = (member: MethodSymbol | VariableSymbol): string =>
  member.kind === 'method'
    ? descriptorOfMethod(member.type.parameters, member.type.returnType)
    : descriptorOf(member.type);

export function memberOf(owner: ClassSymbol | string, name: string, descriptor: string): MemberReference {
  if (typeof owner === 'string') return { owner, name, descriptor, isInterface: false };
  return { owner: owner.internalName, name, descriptor, isInterface: owner.isInterface && descriptor[0] === '(' };
}

/** @param owner The class through which it is named. */
export const referenceTo = (member: MethodSymbol | VariableSymbol, owner = member.owner): MemberReference =>
  memberOf(owner, member.name, descriptorOfMember(member));

/** @param parameters Those after the lookup and the name, which every bootstrap method takes. */
export function bootstrapMethod(owner: string, name: string, parameters: string[], result: string): MethodHandle {
  const descriptor = methodDescriptor(['Ljava/lang/invoke/MethodHandles$Lookup;', STRING, ...parameters], result);
  return { kind: 'methodHandle', op: 'invokestatic', member: memberOf(owner, name, descriptor) };
}

/** A constant as a value of `type`, which is its own type or one that it can be assigned to. */
export function literalOf(value: Constant, type: Type): Literal {
  if (typeof value === 'string') return { kind: 'string', value };
  switch (descriptorOf(type)) {
    case 'J':
      return { kind: 'long', value: BigInt(value) };
    case 'F':
      return { kind: 'float', value: Math.fround(Number(value)) };
    case 'D':
      return { kind: 'double', value: Number(value) };
    default:
      return { kind: 'int', value: Number(value) };
  }
}
