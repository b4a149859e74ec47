import { NullPointerException, NumberFormatException } from './exceptions.ts';
import { powerOfTwo } from './floatingBits.ts';
import { notANumber } from './parseIntegral.ts';
import { trim } from './whitespace.ts';

const DECIMAL = /^[+-]?(?:NaN$|Infinity$|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+|E[+-]?\d+)?(?=[fFdD]?$))/;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([+-]?\d+)[fd]?$/i;
const MAX_EXACT_DIGITS = 15;

export function parseDouble(text: string | null): number {
  if (text === null) throw new NullPointerException('Cannot invoke "String.trim()" because "in" is null');
  const value = text.length <= MAX_EXACT_DIGITS ? parsePlain(text) : Number.NaN;
  return Number.isNaN(value) ? parseAnyForm(trim(text)) : value;
}

export const parseFloat = (text: string | null): number => Math.fround(parseDouble(text));

/** Reads the likes of `-12.5` by one exact division; NaN for anything else. */
function parsePlain(text: string): number {
  const negative = text.charCodeAt(0) === 0x2d;
  let units = 0;
  let digits = 0;
  let divisor = 0;
  for (let index = negative ? 1 : 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= 0x30 && code <= 0x39) {
      units = units * 10 + (code - 0x30);
      divisor *= 10;
      digits++;
    } else if (code === 0x2e && divisor === 0) divisor = 1;
    else return Number.NaN;
  }
  return digits === 0 ? Number.NaN : (negative ? -units : units) / (divisor || 1);
}

function parseAnyForm(text: string): number {
  const decimal = DECIMAL.exec(text);
  if (decimal) return Number(decimal[0]);
  const hexadecimal = HEXADECIMAL.exec(text);
  if (hexadecimal) {
    const [, sign, whole, fraction, power] = hexadecimal;
    return scaleByTwo(Number(`0x${whole}${fraction}`) * (sign === '-' ? -1 : 1), Number(power) - 4 * fraction.length);
  }
  if (text === '') throw new NumberFormatException('empty String');
  throw /^[+-]?\d*\.\d*\./.test(text) ? new NumberFormatException('multiple points') : notANumber(text);
}

/** `value * 2 ** exponent`, also where that power alone would overflow. */
export function scaleByTwo(value: number, exponent: number): number {
  const bounded = Math.max(-2200, Math.min(2200, exponent));
  const third = Math.trunc(bounded / 3);
  return value * powerOfTwo(third) * powerOfTwo(third) * powerOfTwo(bounded - 2 * third);
}
