import { arrayInterfaces, objectType } from '../model/library.ts';
import {
  isReference,
  type ClassType,
  type PrimitiveName,
  type PrimitiveType,
  type Type,
  type TypeVariable,
} from '../model/types.ts';
import { capture } from './capture.ts';
import { erasure, isParameterized, isRaw, isReifiable } from './erasure.ts';
import { wildcardUpperBound } from './substitution.ts';
import { asSuper } from './supertypes.ts';

const widthRank: Record<PrimitiveName, number> = {
  boolean: 0,
  byte: 1,
  short: 2,
  char: 2,
  int: 3,
  long: 4,
  float: 5,
  double: 6,
};

/** Subtyping with wildcards is undecidable; a question that nests this deep is going round in a circle. */
const depthLimit = 40;
let depth = 0;

/** Whether `type` is a subtype of `target`. Where either is an inference variable, it gains the bound that makes it so. */
export function isSubtype(type: Type, target: Type): boolean {
  return isSubtypeWithoutCapture(target.kind === 'inference' ? type : capture(type), target);
}

function isSubtypeWithoutCapture(type: Type, target: Type): boolean {
  if (type === target || type.kind === 'error' || target.kind === 'error') return true;
  if (type.kind === 'primitive') return target.kind === 'primitive' && widens(type, target);
  if (type.kind === 'null') return isReference(target);
  if (target.kind === 'inference') return bound(target, 'lower', type);
  if (!isReference(type) || !isReference(target)) return false;
  if (target.kind === 'intersection') return target.parts.every((part) => isSubtypeWithoutCapture(type, part));
  if (type.kind === 'inference') return target.kind !== 'null' && bound(type, 'upper', target);
  if (target === objectType) return true;
  if (target.kind === 'variable' && target.lowerBound && isSubtypeWithoutCapture(type, target.lowerBound)) return true;
  switch (type.kind) {
    case 'variable':
      return isSubtypeWithoutCapture(type.upperBound, target);
    case 'wildcard':
      return isSubtype(wildcardUpperBound(type), target);
    case 'intersection':
      return type.parts.some((part) => isSubtype(part, target));
    case 'array':
      if (target.kind !== 'array') return arrayInterfaces.some((supertype) => supertype === target);
      if (type.element.kind === 'primitive') return type.element === target.element;
      return isSubtypeWithoutCapture(type.element, target.element);
    default:
      return type.kind === 'class' && target.kind === 'class' && isClassSubtype(type, target);
  }
}

function bound(variable: Type & { kind: 'inference' }, kind: 'equal' | 'lower' | 'upper', type: Type): true {
  variable.addBound(kind, type);
  return true;
}

function widens(type: PrimitiveType, target: PrimitiveType): boolean {
  return type.name !== 'boolean' && target.name !== 'char' && widthRank[type.name] < widthRank[target.name];
}

function isClassSubtype(type: ClassType, target: ClassType): boolean {
  const supertype = asSuper(type, target.symbol);
  if (!supertype || !isParameterized(target)) return supertype !== undefined;
  if (supertype.typeArguments.length !== target.typeArguments.length) return false;
  if (depth >= depthLimit) return true;
  depth++;
  try {
    const { typeParameters } = target.symbol.header;
    const fits = (argument: Type, index: number): boolean =>
      contains(target.typeArguments[index], argument, typeParameters[index]);
    if (!supertype.typeArguments.every(fits)) return false;
    return !target.outer || (supertype.outer !== undefined && isSubtypeWithoutCapture(supertype.outer, target.outer));
  } finally {
    depth--;
  }
}

/** Whether one type argument admits every type that another does (JLS 4.5.1). */
export function contains(container: Type, argument: Type, parameter?: TypeVariable): boolean {
  if (container.kind !== 'wildcard') return isSameType(argument, container);
  if (container.variance === 'unbounded' || (argument.kind === 'variable' && argument.captured === container))
    return true;
  if (container.variance === 'extends') {
    const isOpenAbove = parameter && argument.kind === 'wildcard' && argument.variance !== 'extends';
    return isSubtypeWithoutCapture(isOpenAbove ? erasure(parameter) : wildcardUpperBound(argument), container.bound);
  }
  if (argument.kind !== 'wildcard') return isSubtypeWithoutCapture(container.bound, argument);
  return argument.variance === 'super' && isSubtypeWithoutCapture(container.bound, argument.bound);
}

export function isSameType(one: Type, other: Type): boolean {
  if (one === other || one.kind === 'error' || other.kind === 'error') return true;
  if (one.kind === 'inference') return isReference(other) && other.kind !== 'wildcard' && bound(one, 'equal', other);
  if (other.kind === 'inference') return isSameType(other, one);
  return haveSameShape(one, other, isSameType);
}

/** Equality that never adds a bound to an inference variable. */
export function isIdentical(one: Type, other: Type): boolean {
  return one === other || haveSameShape(one, other, isIdentical);
}

function haveSameShape(one: Type, other: Type, same: (one: Type, other: Type) => boolean): boolean {
  switch (one.kind) {
    case 'class':
      if (other.kind !== 'class' || one.symbol !== other.symbol) return false;
      return (
        areSame(one.typeArguments, other.typeArguments, same) &&
        (one.outer && other.outer ? same(one.outer, other.outer) : one.outer === other.outer)
      );
    case 'array':
      return other.kind === 'array' && same(one.element, other.element);
    case 'wildcard':
      return (
        other.kind === 'wildcard' &&
        (one.variance === 'super') === (other.variance === 'super') &&
        same(one.bound, other.bound)
      );
    case 'intersection':
      if (other.kind !== 'intersection' || one.parts.length !== other.parts.length) return false;
      return one.parts.every((part) => other.parts.some((otherPart) => same(part, otherPart)));
    default:
      return false;
  }
}

export function areSame(ones: readonly Type[], others: readonly Type[], same = isSameType): boolean {
  return ones.length === others.length && ones.every((one, index) => same(one, others[index]));
}

/** Collects the fact that a conversion was unchecked, for the warning and for erasing a call's result. */
export interface UncheckedSink {
  unchecked?: { readonly from: Type; readonly to: Type };
}

/** Subtyping that also lets a raw type stand for a parameterised one (JLS 5.1.9). */
export function isSubtypeUnchecked(type: Type, target: Type, sink: UncheckedSink = {}): boolean {
  if (isSubtype(type, target)) return true;
  if (!needsUncheckedConversion(type, target)) return false;
  if (!isReifiable(target)) sink.unchecked ??= { from: type, to: target };
  return true;
}

export function needsUncheckedConversion(type: Type, target: Type): boolean {
  if (type.kind === 'array' && target.kind === 'array') return needsUncheckedConversion(type.element, target.element);
  if (target.kind !== 'class' || !isParameterized(target)) return false;
  const supertype = asSuper(type, target.symbol);
  return supertype !== undefined && isRaw(supertype);
}
