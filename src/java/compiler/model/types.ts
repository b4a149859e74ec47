import type { ClassSymbol, MethodSymbol } from './symbols.ts';

export type Type =
  | PrimitiveType
  | ClassType
  | ArrayType
  | TypeVariable
  | WildcardType
  | IntersectionType
  | InferenceVariable
  | { readonly kind: 'void' }
  | { readonly kind: 'null' }
  | ErrorType;

export type PrimitiveName = 'boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double';

/** There is one object for each primitive type, for void and for null: compare them with `===`. */
export interface PrimitiveType {
  readonly kind: 'primitive';
  readonly name: PrimitiveName;
  readonly descriptor: string;
}

export interface ClassType {
  readonly kind: 'class';
  readonly symbol: ClassSymbol;
  /** Empty for a raw type and for a class that is not generic. */
  readonly typeArguments: readonly Type[];
  /** The enclosing instance's type, kept only where it has type arguments, as in `Outer<String>.Inner`. */
  readonly outer?: ClassType;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: Type;
}

/** A type parameter, or the capture of a wildcard. Compared by identity. */
export interface TypeVariable {
  readonly kind: 'variable';
  readonly name: string;
  /** An intersection if several bounds are declared. */
  upperBound: Type;
  lowerBound?: Type;
  owner?: ClassSymbol | MethodSymbol;
  captured?: WildcardType;
}

export interface WildcardType {
  readonly kind: 'wildcard';
  /** `Object` if the wildcard is unbounded. */
  readonly bound: Type;
  readonly variance: 'extends' | 'super' | 'unbounded';
}

export interface IntersectionType {
  readonly kind: 'intersection';
  /** The class, if there is one, comes first. */
  readonly parts: readonly Type[];
}

export type BoundKind = 'equal' | 'lower' | 'upper';

/** Stands for a type argument while it is being inferred. None is left in an attributed tree. */
export interface InferenceVariable {
  readonly kind: 'inference';
  readonly parameter: TypeVariable;
  addBound(kind: BoundKind, bound: Type): void;
}

/** The type of whatever has been reported as wrong. It fits everywhere, so that one mistake gives one error. */
export interface ErrorType {
  readonly kind: 'error';
  /** The name as it was written, if it is a type that was not found. */
  readonly name?: string;
}

export interface MethodType {
  readonly typeParameters: readonly TypeVariable[];
  readonly parameters: readonly Type[];
  /** Void for a constructor. */
  readonly returnType: Type;
  readonly thrown: readonly Type[];
}

/** The value of a constant expression: a `long` is a bigint, and every other number, `char` included, a number. */
export type Constant = number | bigint | boolean | string;

const primitive = (name: PrimitiveName, descriptor: string): PrimitiveType => ({ kind: 'primitive', name, descriptor });

export const booleanType = primitive('boolean', 'Z');
export const byteType = primitive('byte', 'B');
export const shortType = primitive('short', 'S');
export const charType = primitive('char', 'C');
export const intType = primitive('int', 'I');
export const longType = primitive('long', 'J');
export const floatType = primitive('float', 'F');
export const doubleType = primitive('double', 'D');
export const voidType: Type = { kind: 'void' };
export const nullType: Type = { kind: 'null' };
export const errorType: Type = { kind: 'error' };

export const primitiveTypes: Readonly<Record<PrimitiveName, PrimitiveType>> = {
  boolean: booleanType,
  byte: byteType,
  short: shortType,
  char: charType,
  int: intType,
  long: longType,
  float: floatType,
  double: doubleType,
};

export function classType(symbol: ClassSymbol, typeArguments: readonly Type[] = [], outer?: ClassType): ClassType {
  return { kind: 'class', symbol, typeArguments, outer };
}

export function arrayOf(element: Type): ArrayType {
  return { kind: 'array', element };
}

export function wildcard(variance: WildcardType['variance'], bound: Type): WildcardType {
  return { kind: 'wildcard', variance, bound };
}

export function intersectionOf(parts: readonly Type[]): Type {
  return parts.length === 1 ? parts[0] : { kind: 'intersection', parts };
}

/** The members of an intersection, or the type alone. */
export function partsOf(type: Type): readonly Type[] {
  return type.kind === 'intersection' ? type.parts : [type];
}

export function isReference(type: Type): boolean {
  return type.kind !== 'primitive' && type.kind !== 'void';
}

export function isClass(type: Type, symbol: ClassSymbol): type is ClassType {
  return type.kind === 'class' && type.symbol === symbol;
}
