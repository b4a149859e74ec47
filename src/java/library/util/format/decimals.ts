// Rounding and laying out decimal digits.
import type { Decimal } from '../../lang/floatingDigits.ts';

/** Keeps `count` leading digits, and adds one to the last if `roundsUp`. */
export function cutDigits({ digits, point }: Decimal, count: number, roundsUp: boolean): Decimal {
  if (!roundsUp) return { digits: digits.slice(0, Math.max(count, 0)), point };
  let last = count - 1;
  while (last >= 0 && digits[last] === '9') last--;
  if (last < 0) return { digits: '1', point: point + 1 };
  return { digits: digits.slice(0, last) + (Number(digits[last]) + 1), point };
}

export function roundHalfUp(decimal: Decimal, count: number): Decimal {
  return count >= decimal.digits.length ? decimal : cutDigits(decimal, count, decimal.digits.charCodeAt(count) >= 0x35);
}

/** The digits before the point; none for a number below one. */
export function wholeDigits({ digits, point }: Decimal): string {
  return point <= 0 || digits === '' ? '' : digits.slice(0, point).padEnd(point, '0');
}

export function fractionDigits({ digits, point }: Decimal): string {
  return point >= 0 || digits === '' ? digits.slice(point) : '0'.repeat(-point) + digits;
}

/** The digits of `unscaled / 10 ** scale`, without the sign. */
export function digitsOfScaled(unscaled: bigint, scale: number): Decimal {
  if (unscaled === 0n) return { digits: '', point: 1 };
  const digits = (unscaled < 0n ? -unscaled : unscaled).toString();
  return { digits, point: digits.length - scale };
}
