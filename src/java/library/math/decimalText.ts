// A `BigDecimal` as text and from text.
import { NumberFormatException } from '../lang/exceptions.ts';
import { decompose, DOUBLE } from '../lang/floatingBits.ts';
import { digitsOfScaled, fractionDigits, wholeDigits } from '../util/format/decimals.ts';
import { digitCount } from './wholeNumbers.ts';

/** The number `unscaled / 10 ** scale`. */
export type Scaled = [unscaled: bigint, scale: number];

export function parseDecimal(text: string): Scaled {
  const [, sign, whole, fraction = '', rest] = /^([+-]?)(\d*)(?:\.(\d*))?(.*)$/s.exec(text)!;
  if (rest[0] === '.') throw new NumberFormatException('Character array contains more than one decimal point.');
  if (/^[^e]/i.test(rest)) {
    throw new NumberFormatException(
      `Character ${rest[0]} is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`,
    );
  }
  if (/^e[+-]?$/i.test(rest) || text === '') throw new NumberFormatException();
  if (!/^(?:e[+-]?\d+)?$/i.test(rest)) throw new NumberFormatException('Not a digit.');
  if (whole + fraction === '') throw new NumberFormatException('No digits found.');
  return [BigInt(sign + whole + fraction), fraction.length - Number(rest.slice(1))];
}

export function exactValueOf(value: number): Scaled {
  if (!Number.isFinite(value)) throw new NumberFormatException('Infinite or NaN');
  if (Number.isInteger(value)) return [BigInt(value), 0];
  let { significand, exponent } = decompose(Math.abs(value), DOUBLE);
  for (; significand % 2n === 0n; exponent++) significand /= 2n;
  return [BigInt(Math.sign(value)) * significand * 5n ** BigInt(-exponent), -exponent];
}

export function plainText(unscaled: bigint, scale: number): string {
  const decimal = digitsOfScaled(unscaled, scale);
  const fraction = scale > 0 ? `.${fractionDigits(decimal).padEnd(scale, '0')}` : '';
  return `${unscaled < 0n ? '-' : ''}${wholeDigits(decimal) || '0'}${fraction}`;
}

/** Uses an exponent, a multiple of `step`, for a negative scale or a very small value. */
export function canonicalText(unscaled: bigint, scale: number, step: 1 | 3): string {
  const leading = digitCount(unscaled) - 1 - scale;
  if (scale >= 0 && leading >= -6) return plainText(unscaled, scale);
  const exponent = (unscaled === 0n ? Math.ceil : Math.floor)(leading / step) * step;
  return plainText(unscaled, scale + exponent) + (exponent === 0 ? '' : `E${exponent > 0 ? '+' : ''}${exponent}`);
}
