// Arithmetic with about twice a double's precision, on the unevaluated sum of two doubles.

export interface Wide {
  readonly high: number;
  readonly low: number;
}

export const wide = (high: number, low = 0): Wide => ({ high, low });

/** Exact. */
export function sumOf(left: number, right: number): Wide {
  const high = left + right;
  const fromRight = high - left;
  return wide(high, left - (high - fromRight) + (right - fromRight));
}

/** The leading 26 bits. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** Exact, by Dekker's method. */
export function productOf(left: number, right: number): Wide {
  const high = left * right;
  const leftUpper = upperHalf(left);
  const rightUpper = upperHalf(right);
  const leftLower = left - leftUpper;
  const rightLower = right - rightUpper;
  return wide(
    high,
    leftUpper * rightUpper - high + leftUpper * rightLower + leftLower * rightUpper + leftLower * rightLower,
  );
}

export function add(left: Wide, right: Wide): Wide {
  const { high, low } = sumOf(left.high, right.high);
  return sumOf(high, low + left.low + right.low);
}

export function multiply(left: Wide, right: Wide): Wide {
  const { high, low } = productOf(left.high, right.high);
  return sumOf(high, low + left.high * right.low + left.low * right.high);
}

export function divide(dividend: Wide, divisor: Wide): Wide {
  const estimate = dividend.high / divisor.high;
  return sumOf(estimate, add(dividend, multiply(wide(-estimate), divisor)).high / divisor.high);
}
