// The attributes that tell reflection, and later compilations, which class is declared in which.
import type { EnclosingMethod, InnerClass } from '../../../classfile/model.ts';
import { accessFlags, Flag } from '../../model/flags.ts';
import type { ClassSymbol } from '../../model/symbols.ts';
import type { Type } from '../../model/types.ts';
import { mentions } from '../../types/substitution.ts';
import { isLocalClass } from '../captures.ts';
import { descriptorOfMember } from '../names.ts';
import type { ClassBuilder } from './ClassBuilder.ts';

export const KIND_FLAGS = Flag.Final | Flag.Interface | Flag.Abstract | Flag.Annotation | Flag.Enum;

/** The class itself, the classes declared in it, and the nested classes that its signatures name. */
export function innerClassesOf({ symbol, nest }: ClassBuilder): InnerClass[] {
  const nested = new Set<ClassSymbol>();
  const include = (named: ClassSymbol): void => {
    const { enclosingClass, nesting } = named.header;
    if (nesting === 'member') include(enclosingClass!);
    if (nesting !== 'top') nested.add(named);
  };
  include(symbol);
  // Reflection lists member classes in this order, and javac's starts from the last.
  const declared = [...nest.builders.keys()].filter(({ header }) => header.enclosingClass === symbol);
  declared.reverse().forEach(include);
  for (const type of signatureTypesOf(symbol)) {
    mentions(type, (part) => {
      if (part.kind === 'class') include(part.symbol);
      return false;
    });
  }
  return [...nested].map(({ internalName, header: { name, flags, nesting, enclosingClass } }) => ({
    name: internalName,
    outerName: nesting === 'member' ? enclosingClass!.internalName : null,
    simpleName: name || null,
    access: flags & (accessFlags | Flag.Static | KIND_FLAGS),
  }));
}

const signatureTypesOf = (symbol: ClassSymbol): Type[] => [
  symbol.header.superclass!,
  ...symbol.header.interfaces,
  ...symbol.fields().map(({ type }) => type),
  ...symbol.methods().flatMap(({ type }) => [...type.parameters, type.returnType, ...type.thrown]),
];

export function enclosingMethodOf({ symbol, nest }: ClassBuilder): EnclosingMethod | undefined {
  if (!isLocalClass(symbol)) return undefined;
  const owner = symbol.header.enclosingClass!;
  const method = symbol.enclosingMethod;
  if (!method) return { owner: owner.internalName, method: null };
  const descriptor = method.isConstructor
    ? nest.constructorOf(owner, method.type.parameters).descriptor
    : descriptorOfMember(method);
  return { owner: owner.internalName, method: { name: method.name, descriptor } };
}
