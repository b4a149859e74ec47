// How the elements of each kind of array are shown, hashed and compared.
import type { JavaArray } from '../../runtime/arrays.ts';
import { areEqual, compareNaturally, hashOf, stringOf } from '../../runtime/objects.ts';
import { Character } from '../lang/Character.ts';
import { Byte } from '../lang/Byte.ts';
import { Double } from '../lang/Double.ts';
import { Float } from '../lang/Float.ts';
import { Integer } from '../lang/Integer.ts';
import { JavaBoolean } from '../lang/JavaBoolean.ts';
import { Long } from '../lang/Long.ts';
import { Short } from '../lang/Short.ts';

/** The static methods that every box class has for its primitive. */
export interface ElementKind<Element = unknown> {
  toString(element: Element): string;
  hashCode(element: Element): number;
  compare(left: Element, right: Element): number;
}

const OBJECTS: ElementKind = { toString: stringOf, hashCode: hashOf, compare: compareNaturally };

const BOOLEANS: ElementKind<number> = {
  toString: (flag) => `${flag !== 0}`,
  hashCode: (flag) => JavaBoolean.hashCode(flag !== 0),
  compare: (left, right) => left - right,
};

const KINDS = new Map<unknown, ElementKind>([
  [Uint8ClampedArray, BOOLEANS],
  [Uint8Array, Byte],
  [Uint16Array, Character],
  [Int16Array, Short],
  [Int32Array, Integer],
  [BigInt64Array, Long],
  [Float32Array, Float],
  [Float64Array, Double],
]);

export const kindOf = (array: JavaArray): ElementKind => KINDS.get(array.constructor) ?? OBJECTS;

/** The same storage with Java's values: bytes get their sign. Typed as the members that all arrays share. */
export function elementsOf(array: JavaArray): unknown[] {
  return (
    array instanceof Uint8Array ? new Int8Array(array.buffer, array.byteOffset, array.length) : array
  ) as unknown[];
}

export const equalityFor = (array: JavaArray): ((left: unknown, right: unknown) => boolean) =>
  Array.isArray(array) ? areEqual : Object.is;
