import { zeroPadded } from '../util/dates/civil.ts';

export const NANOS_PER_MILLI = 1e6;
export const NANOS_PER_SECOND = 1e9;
export const NANOS_PER_MINUTE = 60 * NANOS_PER_SECOND;
export const NANOS_PER_HOUR = 60 * NANOS_PER_MINUTE;
export const NANOS_PER_DAY = 24 * NANOS_PER_HOUR;

/** The quotient, rounded down, and a remainder that is never negative. */
export function divideNanos(nanos: bigint, unit: number): [count: bigint, rest: number] {
  const rest = (Number(nanos % BigInt(unit)) + unit) % unit;
  return [(nanos - BigInt(rest)) / BigInt(unit), rest];
}

export const nanosOf = (count: bigint | number, unit: number): bigint => BigInt(count) * BigInt(unit);

/** The point and the digits after it, in groups of `step`; nothing for a whole second. */
export function fractionText(nano: number, step: 1 | 3): string {
  return nano === 0 ? '' : `.${zeroPadded(nano, 9).replace(step === 1 ? /0+$/ : /(?:000)+$/, '')}`;
}
