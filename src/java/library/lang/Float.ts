import { defineClass } from '../../runtime/classes.ts';
import { FloatingBox } from './Double.ts';
import { bitsOfFloat, FLOAT, floatOfBits } from './floatingBits.ts';
import { floatingToHex, floatToString } from './floatingText.ts';
import { Comparable } from './interfaces.ts';
import { parseFloat } from './parseFloating.ts';

export class Float extends FloatingBox {
  static {
    defineClass(this, 'java.lang.Float', [Comparable]);
  }

  static readonly MAX_VALUE = floatOfBits(0x7f7fffff);
  static readonly MIN_VALUE = floatOfBits(1);
  static readonly MIN_NORMAL = floatOfBits(0x00800000);
  static readonly MAX_EXPONENT = 127;
  static readonly MIN_EXPONENT = FLOAT.minExponent;
  static readonly SIZE = 32;
  static readonly BYTES = 4;

  static readonly parseFloat = parseFloat;
  static override readonly toString = floatToString;
  static readonly hashCode = bitsOfFloat;
  static readonly floatToIntBits = bitsOfFloat;
  static readonly floatToRawIntBits = bitsOfFloat;
  static readonly intBitsToFloat = floatOfBits;

  constructor(value: number | string) {
    super(typeof value === 'number' ? Math.fround(value) : parseFloat(value));
  }

  static override valueOf(value: number | string): Float {
    return new Float(value);
  }

  static toHexString(value: number): string {
    return floatingToHex(value, FLOAT);
  }

  static sum(left: number, right: number): number {
    return Math.fround(left + right);
  }

  override hashCode(): number {
    return bitsOfFloat(this.value);
  }

  override toString(): string {
    return floatToString(this.value);
  }
}
