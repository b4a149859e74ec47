import { defineClass } from '../../runtime/classes.ts';
import { type Chars, textOf } from './CharSequence.ts';
import { ArithmeticException } from './exceptions.ts';
import { Comparable } from './interfaces.ts';
import { compareNumbers, NumberBox, sharedBoxes } from './JavaNumber.ts';
import { MAX_INT, MIN_INT } from './narrowing.ts';
import { decodeProperty, isRadix, parseInt, parseUnsigned, splitLiteral } from './parseIntegral.ts';

export function checkDivisor<Value extends number | bigint>(divisor: Value): Value {
  if (!divisor) throw new ArithmeticException('/ by zero');
  return divisor;
}

export class Integer extends NumberBox {
  static {
    defineClass(this, 'java.lang.Integer', [Comparable]);
  }

  static readonly MIN_VALUE = MIN_INT;
  static readonly MAX_VALUE = MAX_INT;
  static readonly SIZE = 32;
  static readonly BYTES = 4;

  /** Reads a whole number. Anything else in the text, even a space, throws `NumberFormatException`. */
  static readonly parseInt = parseInt;
  static readonly compare = compareNumbers<number>;
  static readonly max = Math.max;
  static readonly min = Math.min;
  static readonly signum = Math.sign;
  static readonly numberOfLeadingZeros = Math.clz32;

  constructor(value: number | string) {
    super(typeof value === 'number' ? value : parseInt(value));
  }

  static override valueOf(value: number | string, radix?: number): Integer {
    return Integer.valueOf$int(typeof value === 'number' ? value : parseInt(value, radix));
  }

  static valueOf$int(value: number): Integer {
    return value >= -128 && value < 128 ? SHARED[value + 128] : new Integer(value);
  }

  static decode(this: void, literal: string): Integer {
    return Integer.valueOf(...splitLiteral(literal));
  }

  static getInteger(property: string, fallback: Integer | number | null = null): Integer | null {
    return (
      decodeProperty(property, Integer.decode) ?? (typeof fallback === 'number' ? Integer.valueOf(fallback) : fallback)
    );
  }

  static parseInt$CharSequence$int$int$int(text: Chars, start: number, end: number, radix: number): number {
    return parseInt(textOf(text).slice(start, end), radix);
  }

  static parseUnsignedInt(text: string, radix = 10): number {
    return Number(parseUnsigned(text, radix, 32));
  }

  static override toString(value: number, radix = 10): string {
    return value.toString(isRadix(radix) ? radix : 10);
  }

  static toUnsignedString(value: number, radix = 10): string {
    return Integer.toString(value >>> 0, radix);
  }

  static toHexString(value: number): string {
    return Integer.toUnsignedString(value, 16);
  }

  static toOctalString(value: number): string {
    return Integer.toUnsignedString(value, 8);
  }

  static toBinaryString(value: number): string {
    return Integer.toUnsignedString(value, 2);
  }

  static toUnsignedLong(value: number): bigint {
    return BigInt(value >>> 0);
  }

  static compareUnsigned(left: number, right: number): number {
    return compareNumbers(left >>> 0, right >>> 0);
  }

  static divideUnsigned(dividend: number, divisor: number): number {
    return ((dividend >>> 0) / checkDivisor(divisor >>> 0)) | 0;
  }

  static remainderUnsigned(dividend: number, divisor: number): number {
    return ((dividend >>> 0) % checkDivisor(divisor >>> 0)) | 0;
  }

  static hashCode(value: number): number {
    return value;
  }

  static sum(this: void, left: number, right: number): number {
    return (left + right) | 0;
  }

  static bitCount(value: number): number {
    let count = 0;
    for (let rest = value; rest !== 0; rest &= rest - 1) count++;
    return count;
  }

  static highestOneBit(value: number): number {
    return value & (MIN_INT >>> Math.clz32(value));
  }

  static lowestOneBit(value: number): number {
    return value & -value;
  }

  static numberOfTrailingZeros(value: number): number {
    return value === 0 ? 32 : 31 - Math.clz32(value & -value);
  }

  static rotateLeft(value: number, distance: number): number {
    return (value << distance) | (value >>> -distance);
  }

  static rotateRight(value: number, distance: number): number {
    return Integer.rotateLeft(value, -distance);
  }

  static reverse(value: number): number {
    let reversed = 0;
    for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((value >>> bit) & 1);
    return reversed;
  }

  static reverseBytes(value: number): number {
    return (value << 24) | ((value & 0xff00) << 8) | ((value >>> 8) & 0xff00) | (value >>> 24);
  }

  override intValue(): number {
    return this.value;
  }

  override equals(other: unknown): boolean {
    return other instanceof Integer && other.value === this.value;
  }

  compareTo(other: Integer): number {
    return compareNumbers(this.value, other.value);
  }
}

const SHARED = sharedBoxes((value) => new Integer(value));
