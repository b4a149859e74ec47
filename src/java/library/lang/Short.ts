import { defineClass } from '../../runtime/classes.ts';
import { Comparable } from './interfaces.ts';
import { NumberBox, sharedBoxes } from './JavaNumber.ts';
import { parseNarrow, splitLiteral } from './parseIntegral.ts';

/** The members that `Byte` and `Short` share. */
export abstract class NarrowBox extends NumberBox {
  static override toString(value: number): string {
    return `${value}`;
  }

  static hashCode(value: number): number {
    return value;
  }

  static compare(left: number, right: number): number {
    return left - right;
  }

  compareTo(other: this): number {
    return this.value - other.value;
  }
}

export class Short extends NarrowBox {
  static {
    defineClass(this, 'java.lang.Short', [Comparable]);
  }

  static readonly MIN_VALUE = -0x8000;
  static readonly MAX_VALUE = 0x7fff;
  static readonly SIZE = 16;
  static readonly BYTES = 2;

  constructor(value: number | string) {
    super(typeof value === 'number' ? value : Short.parseShort(value));
  }

  static parseShort(text: string | null, radix = 10): number {
    return parseNarrow(text, radix, 16);
  }

  static override valueOf(source: number | string, radix?: number): Short {
    const value = typeof source === 'number' ? source : Short.parseShort(source, radix);
    return value >= -128 && value < 128 ? SHARED[value + 128] : new Short(value);
  }

  static decode(literal: string): Short {
    return Short.valueOf(...splitLiteral(literal));
  }

  static toUnsignedInt(value: number): number {
    return value & 0xffff;
  }

  static toUnsignedLong(value: number): bigint {
    return BigInt(value & 0xffff);
  }

  static reverseBytes(value: number): number {
    return ((value << 24) >> 16) | ((value >> 8) & 0xff);
  }
}

const SHARED = sharedBoxes((value) => new Short(value));
