import { arrayInterfaces, objectType } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import {
  arrayOf,
  classType,
  intersectionOf,
  isReference,
  nullType,
  partsOf,
  wildcard,
  type ClassType,
  type Type,
} from '../model/types.ts';
import { classFirst } from './capture.ts';
import { isRaw } from './erasure.ts';
import { wildcardUpperBound } from './substitution.ts';
import { contains, isIdentical, isSubtype } from './subtyping.ts';
import { allSupertypes, asSuper, classBounds, isSubclass, withoutVariables } from './supertypes.ts';

/** The pairs whose arguments are being merged. Meeting one again would build an infinite type. */
type Merging = readonly (readonly [Type, Type])[];

/** The most specific type that all of some reference types are subtypes of (JLS 4.10.4). */
export function leastUpperBound(all: readonly Type[], merging: Merging = []): Type {
  const types = all.filter((type) => type !== nullType);
  if (types.length <= 1) return types[0] ?? nullType;
  const broken = types.find(({ kind }) => kind === 'error');
  const widest =
    broken ?? types.flatMap(withVariableBounds).find((candidate) => types.every((type) => isSubtype(type, candidate)));
  if (widest) return widest;
  const bounds = types.map(withoutVariables);
  if (bounds.every((type) => type.kind === 'array')) {
    const elements = bounds.map(({ element }) => element);
    return elements.every(isReference) ? arrayOf(leastUpperBound(elements, merging)) : intersectionOf(arrayInterfaces);
  }
  const [first, ...others] = types.map((type) => classBounds(type).flatMap(({ symbol }) => allSupertypes(symbol)));
  const shared = [...new Set(first)].filter((symbol) => others.every((supertypes) => supertypes.includes(symbol)));
  const minimal = shared.filter((symbol) => !shared.some((other) => other !== symbol && isSubclass(other, symbol)));
  if (minimal.length === 0) return objectType;
  const parts = minimal.sort(byRank).map((symbol) => {
    return types.map((type) => asSuper(type, symbol)!).reduce((one, other) => merge(one, other, merging));
  });
  return intersectionOf(classFirst(parts));
}

/** A type, and the type variables that bound it. */
function withVariableBounds(type: Type): Type[] {
  return type.kind === 'variable' && type.upperBound.kind === 'variable'
    ? [type, ...withVariableBounds(type.upperBound)]
    : [type];
}

/** javac lists the deeper interfaces of an intersection first, and the first decides the erasure. */
function byRank(one: ClassSymbol, other: ClassSymbol): number {
  return rank(other) - rank(one) || (one.qualifiedName < other.qualifiedName ? -1 : 1);
}

function rank({ header: { superclass, interfaces } }: ClassSymbol): number {
  return superclass ? 1 + Math.max(...[superclass, ...interfaces].map(({ symbol }) => rank(symbol))) : 0;
}

function merge(one: ClassType, other: ClassType, merging: Merging): ClassType {
  if (!one.symbol.isGeneric || isRaw(one) || isRaw(other)) return one.symbol.erasure;
  const isRepeat = merging.some(([left, right]) => isIdentical(left, one) && isIdentical(right, other));
  const typeArguments = one.typeArguments.map((argument, index) => {
    const otherArgument = other.typeArguments[index];
    if (contains(argument, otherArgument)) return argument;
    if (contains(otherArgument, argument)) return otherArgument;
    if (isRepeat || merging.length > 3) return wildcard('unbounded', objectType);
    const bounds = [argument, otherArgument].map(wildcardUpperBound);
    return wildcard('extends', leastUpperBound(bounds, [...merging, [one, other]]));
  });
  return classType(one.symbol, typeArguments, one.outer);
}

/** The most general subtype of all the types; undefined if two of them are unrelated classes. */
export function greatestLowerBound(types: readonly Type[]): Type | undefined {
  let parts: Type[] = [];
  for (const type of types.flatMap(partsOf)) {
    if (parts.some((part) => isSubtype(part, type))) continue;
    parts = [...parts.filter((part) => !isSubtype(type, part)), type];
  }
  const classes = parts.filter((part) => part.kind !== 'class' || !part.symbol.isInterface);
  if (classes.length <= 1) return intersectionOf(classFirst(parts));
  const lowered = parts.map((part) => (part.kind === 'variable' && part.lowerBound) || part);
  return lowered.some((part, index) => part !== parts[index]) ? greatestLowerBound(lowered) : undefined;
}
