import { Flag, has } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import {
  booleanType,
  intType,
  isReference,
  type ClassType,
  type Constant,
  type PrimitiveName,
  type Type,
} from '../model/types.ts';
import { boxedType, isNumeric, primitiveOf, unboxedType } from './boxing.ts';
import { erasure, isParameterized, isRaw, isReifiable, isUnbounded } from './erasure.ts';
import { allTypeArguments, mentions, substitute, wildcardUpperBound } from './substitution.ts';
import { isSameType, isSubtype, isSubtypeUnchecked, type UncheckedSink } from './subtyping.ts';
import { allSupertypes, asSuper, isSubclass } from './supertypes.ts';

const ranges: Partial<Record<PrimitiveName, readonly [number, number]>> = {
  byte: [-0x80, 0x7f],
  short: [-0x8000, 0x7fff],
  char: [0, 0xffff],
};

/** A loose invocation context (JLS 5.3): subtyping, boxing and unboxing. */
export function isConvertible(type: Type, target: Type, sink?: UncheckedSink): boolean {
  if (type.kind === 'primitive' && isReference(target)) return isSubtype(boxedType(type), target);
  if (target.kind !== 'primitive' || !isReference(type) || type.kind === 'error')
    return isSubtypeUnchecked(type, target, sink);
  if (type.kind === 'inference') return isSubtype(type, boxedType(target));
  const unboxed = unboxedType(type);
  return unboxed !== undefined && isSubtype(unboxed, target);
}

/** An assignment context (JLS 5.2), which also narrows a constant that fits. */
export function isAssignable(type: Type, target: Type, constant?: Constant, sink?: UncheckedSink): boolean {
  if (typeof constant === 'number' && isSubtype(type, intType)) {
    const range = target.kind === 'variable' ? undefined : ranges[primitiveOf(target)?.name ?? 'int'];
    if (range && constant >= range[0] && constant <= range[1]) return true;
  }
  return isConvertible(type, target, sink);
}

/** A casting context (JLS 5.5). */
export function isCastable(type: Type, target: Type): boolean {
  if (type.kind === 'error' || target.kind === 'error') return true;
  if (type.kind === 'void' || target.kind === 'void') return false;
  if (type.kind === 'primitive' && target.kind === 'primitive') {
    return isNumeric(type) ? isNumeric(target) : target === booleanType;
  }
  if (type.kind === 'primitive') return isConvertible(type, target);
  if (target.kind === 'primitive')
    return isConvertible(type, target) || isSubtype(boxedType(target), type.kind === 'variable' ? erasure(type) : type);
  return mayOverlap(type, target);
}

/** Whether some object could have both reference types. */
function mayOverlap(one: Type, other: Type): boolean {
  if (one.kind === 'null' || other.kind === 'null' || one.kind === 'error' || other.kind === 'error') return true;
  if (one.kind === 'variable') return mayOverlap(one.upperBound, other);
  if (one.kind === 'intersection') return one.parts.every((part) => mayOverlap(part, other));
  if (other.kind === 'variable' || other.kind === 'intersection') return mayOverlap(other, one);
  if (one.kind === 'array' && other.kind === 'array') {
    const areReferences = isReference(one.element) && isReference(other.element);
    return areReferences ? mayOverlap(one.element, other.element) : one.element === other.element;
  }
  if (one.kind !== 'class' || other.kind !== 'class') return isSubtype(one, other) || isSubtype(other, one);
  return mayShareInstances(one.symbol, other.symbol) && !haveDistinctSupertypes(one, other);
}

function mayShareInstances(one: ClassSymbol, other: ClassSymbol): boolean {
  if (isSubclass(one, other) || isSubclass(other, one)) return true;
  if ((!one.isInterface && !other.isInterface) || has(one, Flag.Final) || has(other, Flag.Final)) return false;
  const [sealed, rest] = has(one, Flag.Sealed) ? [one, other] : [other, one];
  if (!has(sealed, Flag.Sealed) || has(sealed, Flag.Enum)) return true;
  return sealed.header.permitted.some(
    (heir) => heir !== sealed && isSubclass(heir, sealed) && mayShareInstances(heir, rest),
  );
}

function haveDistinctSupertypes(one: ClassType, other: ClassType): boolean {
  return allSupertypes(one.symbol).some((shared) => {
    if (!shared.isGeneric || !isSubclass(other.symbol, shared)) return false;
    const [ones, others] = [one, other].map((type) => asSuper(type, shared)!.typeArguments);
    return ones.length === others.length && ones.some((argument, index) => areDistinct(argument, others[index]));
  });
}

const isOpen = ({ kind }: Type): boolean => kind === 'variable' || kind === 'wildcard';

/** Whether two type arguments provably cannot be the same type (JLS 4.5). */
function areDistinct(one: Type, other: Type): boolean {
  if (!isOpen(one) && !isOpen(other)) {
    if (!mentions(one, isOpen) && !mentions(other, isOpen)) return !isSameType(one, other);
    if (one.kind === 'array' && other.kind === 'array') return areDistinct(one.element, other.element);
    return !isSameType(erasure(one), erasure(other));
  }
  const [open, rest] = isOpen(one) ? [one, other] : [other, one];
  if (isOpen(rest)) return !mayOverlap(erasure(open), erasure(rest));
  if (open.kind === 'wildcard' && open.variance === 'super') {
    return open.bound.kind !== 'variable' && !isSubtype(erasure(open.bound), erasure(rest));
  }
  return !isSubtype(erasure(rest), erasure(wildcardUpperBound(open)));
}

/** Whether a legal cast cannot be fully verified at run time (JLS 5.1.6.2). */
export function isUncheckedCast(type: Type, target: Type): boolean {
  if (!isReference(type) || isReifiable(target) || isSubtype(type, target)) return false;
  if (target.kind === 'intersection') return target.parts.some((part) => isUncheckedCast(type, part));
  if (target.kind === 'array')
    return isUncheckedCast(type.kind === 'array' ? type.element : objectType, target.element);
  if (target.kind !== 'class' || !isParameterized(target)) return true;
  const source = type.kind === 'variable' ? type.upperBound : type;
  if (source.kind !== 'class' || isRaw(source)) return true;
  // The cast is checked if the source's type arguments fix all those of the target.
  const declared = asSuper(target.symbol.type, source.symbol);
  if (!declared) return true;
  const parameters = allTypeArguments(target.symbol.type);
  const targetArguments = allTypeArguments(target);
  const isFixed = (parameter: Type, index: number): boolean =>
    index >= targetArguments.length ||
    isUnbounded(targetArguments[index]) ||
    mentions(declared, (part) => part === parameter);
  return !parameters.every(isFixed) || !isSubtype(source, substitute(declared, parameters, targetArguments));
}
