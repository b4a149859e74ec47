import { defineClass } from '../../runtime/classes.ts';
import { Comparable } from './interfaces.ts';
import { sharedBoxes } from './JavaNumber.ts';
import { parseNarrow, splitLiteral } from './parseIntegral.ts';
import { NarrowBox } from './Short.ts';

export class Byte extends NarrowBox {
  static {
    defineClass(this, 'java.lang.Byte', [Comparable]);
  }

  static readonly MIN_VALUE = -0x80;
  static readonly MAX_VALUE = 0x7f;
  static readonly SIZE = 8;
  static readonly BYTES = 1;

  constructor(value: number | string) {
    super(typeof value === 'number' ? value : Byte.parseByte(value));
  }

  static parseByte(text: string | null, radix = 10): number {
    return parseNarrow(text, radix, 8);
  }

  static override valueOf(value: number | string, radix?: number): Byte {
    return SHARED[(typeof value === 'number' ? value : Byte.parseByte(value, radix)) + 128];
  }

  static decode(literal: string): Byte {
    return Byte.valueOf(...splitLiteral(literal));
  }

  static toUnsignedInt(value: number): number {
    return value & 0xff;
  }

  static toUnsignedLong(value: number): bigint {
    return BigInt(value & 0xff);
  }

  static compareUnsigned(left: number, right: number): number {
    return (left & 0xff) - (right & 0xff);
  }
}

const SHARED = sharedBoxes((value) => new Byte(value));
