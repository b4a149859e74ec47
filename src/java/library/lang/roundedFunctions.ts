// For these functions the JVM almost always gives the double nearest to the true value. JavaScript is a last digit off
// for up to one argument in six, and a job's output would show it, so they are worked out with extra precision.
import { add, divide, multiply, productOf, sumOf, wide, type Wide } from './doubleDouble.ts';
import { powerOfTwo } from './floatingBits.ts';

const ONE = wide(1);
const LN_2 = wide(Math.LN2, 2.3190468138462996e-17);
const LOG10_E = wide(Math.LOG10E, 1.098319650216765e-17);
const HALF_PI = wide(Math.PI / 2, 6.123233995736766e-17);

/** Beyond this the extra precision would overflow or underflow, and JavaScript's answer stands. */
const MAX_LOGARITHM = 600;
const MAX_ANGLE = 1e6;

/** Sums a Taylor series in which each term is the one before, times `factor`, over `divisorOf(its index)`. */
function series(factor: Wide, wideTerms: number, divisorOf: (index: number) => number): Wide {
  // Later terms are too small to need the extra precision.
  let tail = 1;
  for (let index = wideTerms + 8; index > wideTerms; index--) tail = 1 + (tail * factor.high) / divisorOf(index);
  let sum = wide(tail);
  for (let index = wideTerms; index > 0; index--) sum = add(ONE, divide(multiply(sum, factor), wide(divisorOf(index))));
  return sum;
}

const STEPS = 128;
/** Two to the power of each `step / STEPS`, and of each whole number from `-1024`. */
const fractionalPowers: Wide[] = [];
const wholePowers = new Float64Array(2048);

function wideExp(power: Wide): Wide {
  const steps = Math.round((power.high * STEPS) / Math.LN2);
  const { high: rest, low } = add(power, multiply(LN_2, wide(-steps / STEPS)));
  const tail = rest * rest * (1 / 2 + rest * (1 / 6 + rest * (1 / 24 + rest * (1 / 120 + rest / 720))));
  const step = steps & (STEPS - 1);
  const fractional = (fractionalPowers[step] ??= series(multiply(LN_2, wide(step / STEPS)), 16, (index) => index));
  const twos = Math.floor(steps / STEPS);
  const scale = (wholePowers[twos + 1024] ||= powerOfTwo(twos));
  const result = multiply(fractional, add(sumOf(1, rest), wide(tail + low * (1 + rest))));
  return wide(result.high * scale, result.low * scale);
}

/** One step of Newton's method from JavaScript's answer. */
function wideLog(value: number, estimate: number): Wide {
  const { high, low } = multiply(wide(value), wideExp(wide(-estimate)));
  return sumOf(estimate, high - 1 + low);
}

export function exp(power: number): number {
  return Math.abs(power) < MAX_LOGARITHM ? wideExp(wide(power)).high : Math.exp(power);
}

export function log(value: number): number {
  const estimate = Math.log(value);
  return Math.abs(estimate) < MAX_LOGARITHM ? wideLog(value, estimate).high : estimate;
}

export function log10(value: number): number {
  const estimate = Math.log(value);
  return Math.abs(estimate) < MAX_LOGARITHM ? multiply(wideLog(value, estimate), LOG10_E).high : Math.log10(value);
}

export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  const estimate = Math.log(Math.abs(base));
  const isOrdinary =
    estimate !== 0 && Math.abs(estimate) < MAX_LOGARITHM && Math.abs(estimate * exponent) < MAX_LOGARITHM;
  if (!isOrdinary) return base ** exponent;
  const magnitude = wideExp(multiply(wideLog(Math.abs(base), estimate), wide(exponent))).high;
  return base > 0 ? magnitude : magnitude * (-1) ** exponent;
}

/** The sine of an angle that is turned further by some quarters. */
function wideSine(angle: number, extraQuarters: number): Wide {
  const quarters = Math.round(angle / HALF_PI.high);
  const rest = add(add(wide(angle), productOf(-quarters, HALF_PI.high)), productOf(-quarters, HALF_PI.low));
  const factor = multiply(rest, wide(-rest.high, -rest.low));
  const quadrant = (quarters + extraQuarters) & 3;
  const isCosine = quadrant % 2 === 1;
  const sum = series(factor, 3, (index) => 2 * index * (2 * index + (isCosine ? -1 : 1)));
  return multiply(isCosine ? sum : multiply(sum, rest), wide(quadrant < 2 ? 1 : -1));
}

const isOrdinaryAngle = (angle: number): boolean => Math.abs(angle) > 1e-9 && Math.abs(angle) < MAX_ANGLE;

export const sin = (angle: number): number => (isOrdinaryAngle(angle) ? wideSine(angle, 0).high : Math.sin(angle));

export const cos = (angle: number): number => (isOrdinaryAngle(angle) ? wideSine(angle, 1).high : Math.cos(angle));

export function tan(angle: number): number {
  return isOrdinaryAngle(angle) ? divide(wideSine(angle, 0), wideSine(angle, 1)).high : Math.tan(angle);
}

export function hypot(x: number, y: number): number {
  const square = add(productOf(x, x), productOf(y, y)).high;
  return square > 1e-200 && square < 1e200 ? Math.sqrt(square) : Math.hypot(x, y);
}
