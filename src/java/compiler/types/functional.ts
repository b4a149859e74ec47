import { Flag, has } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import type { ClassSymbol, MethodSymbol } from '../model/symbols.ts';
import { classType, partsOf, type ClassType, type Type } from '../model/types.ts';
import type { FunctionDescriptor } from '../syntax/tree.ts';
import { greatestLowerBound } from './bounds.ts';
import { commonExceptions } from './exceptions.ts';
import { adaptTo, isReturnSubstitutable, isSubsignature, methodType, overrides } from './members.ts';
import { mentions } from './substitution.ts';
import { allSupertypes, isSubclass } from './supertypes.ts';

const abstractMethods = new WeakMap<ClassSymbol, readonly MethodSymbol[]>();

/** The abstract methods of an interface that nothing overrides, less those that `Object` provides. */
export function abstractMethodsOf(symbol: ClassSymbol): readonly MethodSymbol[] {
  let found = abstractMethods.get(symbol);
  if (!found) {
    const interfaces = allSupertypes(symbol).filter(({ isInterface }) => isInterface);
    const isOverridden = (method: MethodSymbol): boolean =>
      interfaces.some(
        (heir) =>
          heir !== method.owner &&
          isSubclass(heir, method.owner) &&
          heir.methods(method.name).some((other) => overrides(other, method, symbol)),
      );
    found = interfaces
      .flatMap((owner) => owner.methods())
      .filter((method) => has(method, Flag.Abstract) && !isPublicInObject(method) && !isOverridden(method));
    abstractMethods.set(symbol, found);
  }
  return found;
}

function isPublicInObject({ name, type }: MethodSymbol): boolean {
  return objectType.symbol
    .methods(name)
    .some((method) => has(method, Flag.Public) && isSubsignature(type, method.type));
}

/** What a lambda of this type implements; undefined if it is not a functional interface (JLS 9.9). */
export function functionDescriptor(type: Type): FunctionDescriptor | undefined {
  const parts = partsOf(type).filter((part) => part !== objectType);
  if (!parts.every(canBeFunctional)) return undefined;
  const candidates = parts.flatMap((part) => {
    const site = withoutWildcards(part);
    return abstractMethodsOf(part.symbol).map((method) => ({ method, type: methodType(site, method) }));
  });
  if (candidates.length === 1) return candidates[0];
  const best = candidates.find(({ method, type: own }) =>
    candidates.every(
      (other) =>
        other.method.name === method.name && isSubsignature(own, other.type) && isReturnSubstitutable(own, other.type),
    ),
  );
  if (!best) return undefined;
  const thrown = candidates.map((other) => adaptTo(best.type, other.type).thrown).reduce(commonExceptions);
  return { method: best.method, type: { ...best.type, thrown } };
}

function canBeFunctional(type: Type): type is ClassType {
  return type.kind === 'class' && type.symbol.isInterface && !has(type.symbol, Flag.Annotation | Flag.Sealed);
}

/** The parameterisation of a functional interface that a lambda gets when its target has wildcards. */
export function withoutWildcards(type: ClassType): ClassType {
  if (!type.typeArguments.some(({ kind }) => kind === 'wildcard')) return type;
  const { typeParameters } = type.symbol.header;
  const typeArguments = type.typeArguments.map((argument, index) => {
    if (argument.kind !== 'wildcard') return argument;
    const declared = typeParameters[index].upperBound;
    const isPlain =
      declared === objectType || mentions(declared, (part) => typeParameters.some((other) => other === part));
    if (isPlain || argument.variance === 'super' || mentions(argument.bound, ({ kind }) => kind === 'inference'))
      return argument.bound;
    return greatestLowerBound([argument.bound, declared]) ?? argument.bound;
  });
  return classType(type.symbol, typeArguments, type.outer);
}
