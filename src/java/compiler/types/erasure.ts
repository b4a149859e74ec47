import { objectType } from '../model/library.ts';
import { arrayOf, type ClassType, type MethodType, type Type } from '../model/types.ts';

export function erasure(type: Type): Type {
  switch (type.kind) {
    case 'class':
      return type.symbol.erasure;
    case 'array':
      return arrayOf(erasure(type.element));
    case 'variable':
      return erasure(type.upperBound);
    case 'inference':
      return erasure(type.parameter);
    case 'wildcard':
      return type.variance === 'extends' ? erasure(type.bound) : objectType;
    case 'intersection':
      return erasure(type.parts[0]);
    default:
      return type;
  }
}

export function erasedMethod({ parameters, returnType, thrown }: MethodType): MethodType {
  return {
    typeParameters: [],
    parameters: parameters.map(erasure),
    returnType: erasure(returnType),
    thrown: thrown.map(erasure),
  };
}

export function isParameterized(type: ClassType): boolean {
  return type.typeArguments.length > 0 || type.outer !== undefined;
}

/** A generic class, or an array of one, used without type arguments. */
export function isRaw(type: Type): boolean {
  if (type.kind === 'array') return isRaw(type.element);
  return type.kind === 'class' && !isParameterized(type) && type.symbol.isGeneric;
}

/** Whether the type is fully known at run time (JLS 4.7). */
export function isReifiable(type: Type): boolean {
  switch (type.kind) {
    case 'class':
      return type.typeArguments.every(isUnbounded) && (!type.outer || isReifiable(type.outer));
    case 'array':
      return isReifiable(type.element);
    case 'variable':
    case 'intersection':
    case 'inference':
      return false;
    default:
      return true;
  }
}

export function isUnbounded(type: Type): boolean {
  return (
    type.kind === 'wildcard' &&
    (type.variance === 'unbounded' || (type.variance === 'extends' && type.bound === objectType))
  );
}
