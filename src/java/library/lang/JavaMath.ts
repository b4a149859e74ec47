import { defineClass } from '../../runtime/classes.ts';
import { ArithmeticException } from './exceptions.ts';
import {
  bitsOfDouble,
  bitsOfFloat,
  DOUBLE,
  doubleOfBits,
  exponentOf,
  FLOAT,
  floatOfBits,
  isNegative,
  powerOfTwo,
  type Precision,
} from './floatingBits.ts';
import { roundHalfEven } from './floatingText.ts';
import { checkDivisor } from './Integer.ts';
import { Long, wrapLong } from './Long.ts';
import { doubleToInt, doubleToLong } from './narrowing.ts';
import { scaleByTwo } from './parseFloating.ts';
import { programRandom } from './programRandom.ts';
import * as rounded from './roundedFunctions.ts';

/** An `int` or a `long`. */
type Whole = number | bigint;

/** Runs exact arithmetic on ints or longs, and fails when the result does not fit. */
function exactly(operation: (left: bigint, right: bigint) => bigint): (left: Whole, right?: Whole) => Whole {
  return (left, right = 0) => {
    const result = operation(BigInt(left), BigInt(right));
    if (typeof left === 'number') return toIntExact(result);
    if (wrapLong(result) !== result) throw new ArithmeticException('long overflow');
    return result;
  };
}

function toIntExact(value: bigint): number {
  if (BigInt.asIntN(32, value) !== value) throw new ArithmeticException('integer overflow');
  return Number(value);
}

function floorModOfLongs(dividend: bigint, divisor: bigint): bigint {
  return ((dividend % checkDivisor(divisor)) + divisor) % divisor;
}

function ulpOf(value: number, { minExponent, fractionBits }: Precision): number {
  return Number.isFinite(value) ? powerOfTwo(Math.max(exponentOf(value), minExponent) - fractionBits) : Math.abs(value);
}

function nextDouble(value: number, target: number): number {
  if (value === target || Number.isNaN(target)) return target;
  if (Number.isNaN(value)) return value;
  if (value === 0) return Math.sign(target) * Number.MIN_VALUE;
  return doubleOfBits(bitsOfDouble(value) + (value < target === value > 0 ? 1n : -1n));
}

function nextFloat(value: number, target: number): number {
  if (value === target || Number.isNaN(target)) return target;
  if (Number.isNaN(value)) return value;
  if (value === 0) return Math.sign(target) * floatOfBits(1);
  return floatOfBits(bitsOfFloat(value) + (value < target === value > 0 ? 1 : -1));
}

abstract class MathFunctions {
  static readonly PI = Math.PI;
  static readonly E = Math.E;

  static readonly asin = Math.asin;
  static readonly acos = Math.acos;
  static readonly atan = Math.atan;
  static readonly atan2 = Math.atan2;
  static readonly sinh = Math.sinh;
  static readonly cosh = Math.cosh;
  static readonly tanh = Math.tanh;
  static readonly expm1 = Math.expm1;
  static readonly log1p = Math.log1p;
  static readonly sqrt = Math.sqrt;
  static readonly cbrt = Math.cbrt;
  static readonly hypot = rounded.hypot;
  static readonly ceil = Math.ceil;
  static readonly floor = Math.floor;
  static readonly rint = roundHalfEven;
  static readonly signum = Math.sign;
  static readonly abs = Math.abs;
  static readonly max = Math.max;
  static readonly min = Math.min;
  static readonly max$long$long = Long.max;
  static readonly min$long$long = Long.min;
  static readonly scalb = scaleByTwo;
  static readonly getExponent = exponentOf;
  static readonly nextAfter = nextDouble;
  static readonly nextAfter$float$double = nextFloat;

  static readonly toIntExact = toIntExact;
  static readonly addExact = exactly((left, right) => left + right);
  static readonly subtractExact = exactly((left, right) => left - right);
  static readonly multiplyExact = exactly((left, right) => left * right);
  static readonly incrementExact = exactly((value) => value + 1n);
  static readonly decrementExact = exactly((value) => value - 1n);
  static readonly negateExact = exactly((value) => -value);
  static readonly absExact = exactly((value) => (value < 0n ? -value : value));

  static random(): number {
    return programRandom()();
  }

  static abs$int(value: number): number {
    return Math.abs(value) | 0;
  }

  static abs$long(value: bigint): bigint {
    return value < 0n ? wrapLong(-value) : value;
  }

  static round(value: number): bigint {
    return doubleToLong(Math.round(value));
  }

  static round$float(value: number): number {
    return doubleToInt(Math.round(value));
  }

  static toRadians(degrees: number): number {
    return degrees * (Math.PI / 180);
  }

  static toDegrees(radians: number): number {
    return radians * (180 / Math.PI);
  }

  static floorDiv(dividend: Whole, divisor: Whole): Whole {
    if (typeof dividend === 'number') return Math.floor(dividend / checkDivisor(divisor as number)) | 0;
    return wrapLong((dividend - floorModOfLongs(dividend, BigInt(divisor))) / BigInt(divisor));
  }

  static floorMod(dividend: Whole, divisor: Whole): Whole {
    if (typeof divisor === 'bigint') return floorModOfLongs(BigInt(dividend), divisor);
    if (typeof dividend === 'bigint') return Number(floorModOfLongs(dividend, BigInt(divisor)));
    return (((dividend % checkDivisor(divisor)) + divisor) % divisor) | 0;
  }

  static multiplyFull(left: number, right: number): bigint {
    return BigInt(left) * BigInt(right);
  }

  static multiplyHigh(left: bigint, right: bigint): bigint {
    return (left * right) >> 64n;
  }

  static IEEEremainder(dividend: number, divisor: number): number {
    const step = Math.abs(divisor);
    const rest = Math.abs(dividend) % (2 * step);
    const nearest = rest <= step / 2 ? rest : rest - (rest < 1.5 * step ? step : 2 * step);
    return isNegative(dividend) ? -nearest : nearest;
  }

  static copySign(magnitude: number, sign: number): number {
    return isNegative(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
  }

  static ulp(value: number): number {
    return ulpOf(value, DOUBLE);
  }

  static ulp$float(value: number): number {
    return ulpOf(value, FLOAT);
  }

  static nextUp(value: number): number {
    return nextDouble(value, Infinity);
  }

  static nextUp$float(value: number): number {
    return nextFloat(value, Infinity);
  }

  static nextDown(value: number): number {
    return nextDouble(value, -Infinity);
  }

  static nextDown$float(value: number): number {
    return nextFloat(value, -Infinity);
  }

  static scalb$float$int(value: number, exponent: number): number {
    return Math.fround(scaleByTwo(value, exponent));
  }

  static getExponent$float(value: number): number {
    return ((bitsOfFloat(value) >> 23) & 0xff) - 127;
  }
}

/** It must answer as fdlibm does, and JavaScript engines use that library. */
export class StrictMath extends MathFunctions {
  static {
    defineClass(this, 'java.lang.StrictMath');
  }

  static readonly sin = Math.sin;
  static readonly cos = Math.cos;
  static readonly tan = Math.tan;
  static readonly exp = Math.exp;
  static readonly log = Math.log;
  static readonly log10 = Math.log10;
  static readonly pow = Math.pow;
}

/** The common functions of numbers. */
export class JavaMath extends MathFunctions {
  static {
    defineClass(this, 'java.lang.Math');
  }

  static readonly sin = rounded.sin;
  static readonly cos = rounded.cos;
  static readonly tan = rounded.tan;
  static readonly exp = rounded.exp;
  static readonly log = rounded.log;
  static readonly log10 = rounded.log10;
  static readonly pow = rounded.pow;
}
