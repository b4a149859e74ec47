import { defineClass } from '../../runtime/classes.ts';
import { areEqual, hashOf, stringOf } from '../../runtime/objects.ts';
import { checkIndex, isRange } from '../lang/bounds.ts';
import { IndexOutOfBoundsException, NullPointerException } from '../lang/exceptions.ts';
import { nonNull } from '../lang/nonNull.ts';
import { areDeeplyEqual, Arrays } from './Arrays.ts';
import type { Compares, Supplies } from './function/shapes.ts';

/** The methods of `Object`, safe to call with null. */
export class Objects {
  static {
    defineClass(this, 'java.util.Objects');
  }

  static readonly equals = areEqual;
  static readonly deepEquals = areDeeplyEqual;
  static readonly hashCode = hashOf;
  static readonly checkIndex = checkIndex;

  static hash(...values: unknown[]): number {
    return Arrays.hashCode(values);
  }

  static toString(value: unknown, fallback = 'null'): string {
    return value === null ? fallback : stringOf(value);
  }

  static compare<Value>(left: Value, right: Value, comparator: Compares<Value>): number {
    return left === right ? 0 : comparator.compare(left, right);
  }

  static isNull(value: unknown): boolean {
    return value === null;
  }

  static nonNull(value: unknown): boolean {
    return value !== null;
  }

  static requireNonNull<Value>(value: Value | null, message: string | Supplies<string> | null = null): Value {
    if (value !== null) return value;
    throw new NullPointerException(typeof message === 'string' ? message : (message?.get() ?? null));
  }

  static requireNonNullElse<Value>(value: Value | null, fallback: Value): Value {
    return value ?? nonNull(fallback, 'defaultObj');
  }

  static requireNonNullElseGet<Value>(value: Value | null, fallback: Supplies<Value>): Value {
    return value ?? nonNull(fallback.get(), 'supplier.get()');
  }

  static checkFromToIndex(start: number, end: number, length: number): number {
    if (isRange(start, end, length)) return start;
    throw new IndexOutOfBoundsException(`Range [${start}, ${end}) out of bounds for length ${length}`);
  }

  static checkFromIndexSize(start: number, size: number, length: number): number {
    if (isRange(start, start + size, length)) return start;
    throw new IndexOutOfBoundsException(`Range [${start}, ${start} + ${size}) out of bounds for length ${length}`);
  }
}
