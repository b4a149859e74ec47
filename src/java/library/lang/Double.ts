import { defineClass } from '../../runtime/classes.ts';
import { bitsOfDouble, DOUBLE, doubleOfBits, hashOfDouble } from './floatingBits.ts';
import { doubleToString, floatingToHex } from './floatingText.ts';
import { Comparable } from './interfaces.ts';
import { NumberBox } from './JavaNumber.ts';
import { parseDouble } from './parseFloating.ts';

/** A total order: -0.0 comes before 0.0, and NaN after everything. */
export function compareFloating(left: number, right: number): number {
  if (left < right) return -1;
  if (left > right) return 1;
  if (Object.is(left, right)) return 0;
  return Number.isNaN(left) || (left === right && Object.is(right, -0)) ? 1 : -1;
}

/** The members that `Float` and `Double` share. */
export abstract class FloatingBox extends NumberBox {
  static readonly POSITIVE_INFINITY = Infinity;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly NaN = Number.NaN;

  static readonly compare = compareFloating;
  static readonly isNaN = Number.isNaN;
  static readonly isFinite = Number.isFinite;
  static readonly max = Math.max;
  static readonly min = Math.min;

  static isInfinite(value: number): boolean {
    return Math.abs(value) === Infinity;
  }

  isNaN(): boolean {
    return Number.isNaN(this.value);
  }

  isInfinite(): boolean {
    return FloatingBox.isInfinite(this.value);
  }

  compareTo(other: this): number {
    return compareFloating(this.value, other.value);
  }
}

export class Double extends FloatingBox {
  static {
    defineClass(this, 'java.lang.Double', [Comparable]);
  }

  static readonly MAX_VALUE = Number.MAX_VALUE;
  static readonly MIN_VALUE = Number.MIN_VALUE;
  static readonly MIN_NORMAL = 2.2250738585072014e-308;
  static readonly MAX_EXPONENT = 1023;
  static readonly MIN_EXPONENT = DOUBLE.minExponent;
  static readonly SIZE = 64;
  static readonly BYTES = 8;

  /** Reads a number such as `3.5`, or throws `NumberFormatException`. */
  static readonly parseDouble = parseDouble;
  static override readonly toString = doubleToString;
  static readonly hashCode = hashOfDouble;
  static readonly doubleToLongBits = bitsOfDouble;
  static readonly doubleToRawLongBits = bitsOfDouble;
  static readonly longBitsToDouble = doubleOfBits;

  constructor(value: number | string) {
    super(typeof value === 'number' ? value : parseDouble(value));
  }

  static override valueOf(value: number | string): Double {
    return new Double(value);
  }

  static toHexString(value: number): string {
    return floatingToHex(value, DOUBLE);
  }

  static sum(left: number, right: number): number {
    return left + right;
  }

  override hashCode(): number {
    return hashOfDouble(this.value);
  }

  override toString(): string {
    return doubleToString(this.value);
  }
}
