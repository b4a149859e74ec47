import { systemClass } from '../util/onDemand.ts';
import { NumberFormatException } from './exceptions.ts';

export function notANumber(text: string, radix = 10): NumberFormatException {
  return new NumberFormatException(`For input string: "${text}"${radix === 10 ? '' : ` under radix ${radix}`}`);
}

export const isRadix = (radix: number): boolean => radix >= 2 && radix <= 36;

const isDecimalDigit = (code: number): boolean =>
  code >= 0 && code <= 0x10ffff && /\p{Nd}/u.test(String.fromCodePoint(code));

/** The value of a digit of any script, or of a Latin letter from 10 up; otherwise -1. */
export function digitValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const lower = (code >= 0xff21 ? code - 0xfee0 : code) | 0x20;
  if (lower >= 0x61 && lower <= 0x7a) return lower - 0x61 + 10;
  if (code < 0x80 || !isDecimalDigit(code)) return -1;
  // Unicode lays every script's digits out from zero to nine.
  let first = code;
  while (isDecimalDigit(first - 1)) first--;
  return (code - first) % 10;
}

/** Reads a sign and up to 15 ASCII digits, which a double holds exactly; NaN for anything else. */
function parseShortDecimal(text: string | null, radix: number): number {
  if (text === null || radix !== 10 || text.length > 15) return Number.NaN;
  const start = text.charCodeAt(0) === 0x2d ? 1 : 0;
  if (start === text.length) return Number.NaN;
  let value = 0;
  for (let index = start; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 0x30;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return start === 0 ? value : 0 - value;
}

/** Reads a whole number of any size. */
export function parseWhole(text: string | null, radix: number): bigint {
  if (text === null) throw new NumberFormatException('Cannot parse null string');
  if (radix < 2) throw new NumberFormatException(`radix ${radix} less than Character.MIN_RADIX`);
  if (radix > 36) throw new NumberFormatException(`radix ${radix} greater than Character.MAX_RADIX`);
  const start = text[0] === '-' || text[0] === '+' ? 1 : 0;
  if (start === text.length) throw notANumber(text, radix);
  let value = 0n;
  for (let index = start; index < text.length; index++) {
    const digit = digitValue(text.charCodeAt(index));
    if (digit < 0 || digit >= radix) throw notANumber(text, radix);
    value = value * BigInt(radix) + BigInt(digit);
  }
  return text[0] === '-' ? -value : value;
}

function parseSigned(text: string | null, radix: number, bits: number): bigint {
  const value = parseWhole(text, radix);
  if (BigInt.asIntN(bits, value) !== value) throw notANumber(text!, radix);
  return value;
}

export function parseInt(text: string | null, radix = 10): number {
  const value = parseShortDecimal(text, radix);
  return (value | 0) === value ? value | 0 : Number(parseSigned(text, radix, 32));
}

export function parseLong(text: string | null, radix = 10): bigint {
  const value = parseShortDecimal(text, radix);
  return Number.isNaN(value) ? parseSigned(text, radix, 64) : BigInt(value);
}

/** Reads a `byte` or a `short`. */
export function parseNarrow(text: string | null, radix: number, bits: 8 | 16): number {
  const value = parseInt(text, radix);
  const limit = 1 << (bits - 1);
  if (value >= -limit && value < limit) return value;
  throw new NumberFormatException(`Value out of range. Value:"${text}" Radix:${radix}`);
}

export function parseUnsigned(text: string, radix: number, bits: 32 | 64): bigint {
  if (text[0] === '-') throw new NumberFormatException(`Illegal leading minus sign on unsigned string ${text}.`);
  const value = parseWhole(text, radix);
  if (BigInt.asUintN(bits, value) === value) return BigInt.asIntN(bits, value);
  throw new NumberFormatException(`String value ${text} exceeds range of unsigned ${bits === 32 ? 'int' : 'long'}.`);
}

/** Takes the prefix off a decimal, hexadecimal (`0x`, `#`) or octal literal, for the `decode` methods. */
export function splitLiteral(literal: string): [text: string, radix: number] {
  if (literal === '') throw new NumberFormatException('Zero length string');
  const [, sign, prefix, digits] = /^([+-]?)(0x|#|0(?=.)|)(.*)$/is.exec(literal)!;
  if (/^[+-]/.test(digits)) throw new NumberFormatException('Sign character in wrong position');
  return [sign === '-' ? sign + digits : digits, { '': 10, '0': 8 }[prefix] ?? 16];
}

/** The number in a system property; undefined if it holds none. */
export function decodeProperty<Box>(name: string, decode: (literal: string) => Box): Box | undefined {
  try {
    return decode(systemClass().getProperty(name) ?? '');
  } catch (error) {
    if (error instanceof NumberFormatException) return undefined;
    throw error;
  }
}
