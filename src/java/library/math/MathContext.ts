import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { RoundingMode } from './RoundingMode.ts';

/** How many significant digits to keep, and how to round to them. Zero keeps all. */
export class MathContext {
  static {
    defineClass(this, 'java.math.MathContext');
  }

  static readonly UNLIMITED = new MathContext(0);
  static readonly DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
  static readonly DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
  static readonly DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

  constructor(
    readonly precision: number,
    readonly mode = RoundingMode.HALF_UP,
  ) {
    if (precision < 0) throw new IllegalArgumentException('Digits < 0');
  }

  getPrecision(): number {
    return this.precision;
  }

  getRoundingMode(): RoundingMode {
    return this.mode;
  }

  equals(other: unknown): boolean {
    return other instanceof MathContext && other.precision === this.precision && other.mode === this.mode;
  }

  hashCode(): number {
    return this.precision + 59 * this.mode.ordinal();
  }

  toString(): string {
    return `precision=${this.precision} roundingMode=${this.mode.name()}`;
  }
}
