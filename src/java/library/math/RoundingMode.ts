import { defineClass } from '../../runtime/classes.ts';
import { constantsOf, Enum } from '../lang/Enum.ts';
import { ArithmeticException, IllegalArgumentException } from '../lang/exceptions.ts';

/** How to round when digits are dropped. */
export class RoundingMode extends Enum {
  static {
    defineClass(this, 'java.math.RoundingMode');
  }

  static readonly UP = new RoundingMode('UP');
  static readonly DOWN = new RoundingMode('DOWN');
  static readonly CEILING = new RoundingMode('CEILING');
  static readonly FLOOR = new RoundingMode('FLOOR');
  static readonly HALF_UP = new RoundingMode('HALF_UP');
  static readonly HALF_DOWN = new RoundingMode('HALF_DOWN');
  static readonly HALF_EVEN = new RoundingMode('HALF_EVEN');
  static readonly UNNECESSARY = new RoundingMode('UNNECESSARY');

  /** Takes a constant such as `BigDecimal.ROUND_HALF_UP`. */
  static valueOf$int(ordinal: number): RoundingMode {
    const mode = constantsOf(RoundingMode)[ordinal];
    if (!mode) throw new IllegalArgumentException('Invalid rounding mode');
    return mode;
  }
}

/** Whether an inexact value rounds away from zero. `versusHalf` compares the dropped part with half a unit. */
export function roundsAway(mode: RoundingMode, negative: boolean, keptIsOdd: boolean, versusHalf: number): boolean {
  switch (mode) {
    case RoundingMode.UP:
      return true;
    case RoundingMode.DOWN:
      return false;
    case RoundingMode.CEILING:
      return !negative;
    case RoundingMode.FLOOR:
      return negative;
    case RoundingMode.HALF_UP:
      return versusHalf >= 0;
    case RoundingMode.HALF_DOWN:
      return versusHalf > 0;
    case RoundingMode.HALF_EVEN:
      return versusHalf > 0 || (versusHalf === 0 && keptIsOdd);
    default:
      throw new ArithmeticException('Rounding necessary');
  }
}
