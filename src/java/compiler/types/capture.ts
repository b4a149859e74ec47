import { objectType } from '../model/library.ts';
import {
  classType,
  intersectionOf,
  partsOf,
  wildcard,
  arrayOf,
  type ClassType,
  type Type,
  type TypeVariable,
} from '../model/types.ts';
import { allTypeArguments, mentions, substitute, wildcardUpperBound } from './substitution.ts';
import { classBounds, isSubclass } from './supertypes.ts';

export function hasWildcards(type: Type): boolean {
  return type.kind === 'class' && allTypeArguments(type).some(({ kind }) => kind === 'wildcard');
}

/** Replaces each wildcard argument with a fresh type variable (JLS 5.1.10). */
export function capture(type: Type): Type {
  if (type.kind !== 'class' || !hasWildcards(type)) return type;
  const typeArguments = type.typeArguments.map((argument): Type => {
    if (argument.kind !== 'wildcard') return argument;
    const lowerBound = argument.variance === 'super' ? argument.bound : undefined;
    return { kind: 'variable', name: '?', upperBound: wildcardUpperBound(argument), lowerBound, captured: argument };
  });
  const captured = classType(type.symbol, typeArguments, type.outer && (capture(type.outer) as ClassType));
  const parameters = allTypeArguments(type.symbol.type);
  type.symbol.header.typeParameters.forEach((parameter, index) => {
    if (type.typeArguments[index]?.kind !== 'wildcard') return;
    const variable = typeArguments[index] as TypeVariable;
    variable.upperBound = meet(
      variable.upperBound,
      substitute(parameter.upperBound, parameters, allTypeArguments(captured)),
      variable,
    );
  });
  return captured;
}

/**
 * The wildcard's bound together with the declared one. This compares classes only: the bounds of sibling captures are
 * not complete yet, so subtyping cannot be asked.
 */
function meet(written: Type, declared: Type, variable: TypeVariable): Type {
  if (declared === objectType || declared === variable) return written;
  if (written === objectType) return declared;
  const covers = (one: Type, other: Type): boolean =>
    one === other ||
    (other.kind === 'class' && classBounds(one).some(({ symbol }) => isSubclass(symbol, other.symbol)));
  const extra = partsOf(declared).filter((part) => !covers(written, part));
  const kept = partsOf(written).filter((part) => !extra.some((other) => covers(other, part)));
  return intersectionOf(classFirst([...kept, ...extra]));
}

export function classFirst(parts: readonly Type[]): Type[] {
  const isInterface = (part: Type): boolean => part.kind === 'class' && part.symbol.isInterface;
  return [...parts.filter((part) => !isInterface(part)), ...parts.filter(isInterface)];
}

const isCaptured = (type: Type): boolean => type.kind === 'variable' && type.captured !== undefined;

/** The nearest supertype that mentions no captured variable, which is the type that `var` gets (JLS 4.10.5). */
export function upwardProjection(type: Type, visiting: readonly Type[] = []): Type {
  if (!mentions(type, isCaptured)) return type;
  switch (type.kind) {
    case 'variable':
      return visiting.includes(type) ? objectType : upwardProjection(type.upperBound, [...visiting, type]);
    case 'array':
      return arrayOf(upwardProjection(type.element, visiting));
    case 'intersection':
      return intersectionOf(type.parts.map((part) => upwardProjection(part, visiting)));
    case 'class':
      return classType(
        type.symbol,
        type.typeArguments.map((argument) => projectArgument(argument, visiting)),
        type.outer,
      );
    default:
      return type;
  }
}

function projectArgument(argument: Type, visiting: readonly Type[]): Type {
  if (!mentions(argument, isCaptured)) return argument;
  const upper = upwardProjection(wildcardUpperBound(argument), visiting);
  if (upper !== objectType) return wildcard('extends', upper);
  let lower: Type | undefined =
    argument.kind === 'wildcard' && argument.variance === 'super' ? argument.bound : argument;
  while (lower?.kind === 'variable' && lower.captured) lower = lower.lowerBound;
  return lower && !mentions(lower, isCaptured) ? wildcard('super', lower) : wildcard('unbounded', objectType);
}
