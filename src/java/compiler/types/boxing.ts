import { libraryClass } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import {
  booleanType,
  doubleType,
  floatType,
  intType,
  longType,
  primitiveTypes,
  type ClassType,
  type PrimitiveName,
  type PrimitiveType,
  type Type,
} from '../model/types.ts';
import { classBounds } from './supertypes.ts';

const boxNames: Record<PrimitiveName, string> = {
  boolean: 'Boolean',
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
};

const primitivesByBox = new Map<ClassSymbol, PrimitiveType>(
  Object.values(primitiveTypes).map((type) => [boxedType(type).symbol, type]),
);

export function boxedType(type: PrimitiveType): ClassType {
  return libraryClass(`java/lang/${boxNames[type.name]}`).erasure;
}

/** The primitive type inside a box, or inside a type variable that is bounded by one. */
export function unboxedType(type: Type): PrimitiveType | undefined {
  return primitivesByBox.get(classBounds(type)[0]?.symbol);
}

export function boxedIfPrimitive(type: Type): Type {
  return type.kind === 'primitive' ? boxedType(type) : type;
}

/** The primitive type that a value has or can be unboxed to. */
export function primitiveOf(type: Type): PrimitiveType | undefined {
  return type.kind === 'primitive' ? type : unboxedType(type);
}

export function isNumeric(type: PrimitiveType | undefined): type is PrimitiveType {
  return type !== undefined && type !== booleanType;
}

export function isIntegral(type: PrimitiveType | undefined): type is PrimitiveType {
  return isNumeric(type) && type !== floatType && type !== doubleType;
}

/** Numeric promotion (JLS 5.6). */
export function promoted(...types: PrimitiveType[]): PrimitiveType {
  return [doubleType, floatType, longType].find((wide) => types.includes(wide)) ?? intType;
}
