import { parseDouble, parseFloat } from '../../library/lang/parseFloating.ts';
import type { Scanner } from './Scanner.ts';
import type { LiteralToken } from './tokens.ts';

const decimalDigits = /[\d_]*/y;
const hexDigits = /[\da-fA-F_]*/y;
const radixPrefixes: Readonly<Record<number, string>> = { 2: '0b', 8: '0o', 10: '', 16: '0x' };

/** Scans an integer or floating-point literal (JLS 3.10.1, 3.10.2). */
export function scanNumber(scanner: Scanner): LiteralToken {
  const start = scanner.at;
  if (scanner.take(/0[bB]/y)) return scanBinary(scanner, start);
  const isHex = scanner.take(/0[xX]/y) !== '';
  const pattern = isHex ? hexDigits : decimalDigits;
  const whole = scanDigits(scanner, pattern);
  const fraction = scanner.skip('.') ? scanDigits(scanner, pattern) : undefined;
  if (isHex && !whole && !fraction)
    scanner.error(start, 'hexadecimal numbers must contain at least one hexadecimal digit');
  const hasExponent = scanner.take(isHex ? /[pP][+-]?/y : /[eE][+-]?/y) !== '';
  if (hasExponent ? !scanDigits(scanner, decimalDigits) : isHex && fraction !== undefined) {
    scanner.error(start, 'malformed floating-point literal');
  }
  const suffix = scanner.take(/[fFdD]/y).toLowerCase();
  if (fraction !== undefined || hasExponent || suffix) {
    return floating(scanner, start, suffix === 'f', /[^0]/.test(whole + (fraction ?? '')));
  }
  if (isHex || whole === '0' || !whole.startsWith('0')) return integer(scanner, whole, isHex ? 16 : 10);
  // An 8 or a 9 is no octal digit, and so begins another token.
  scanner.at = start;
  return integer(scanner, scanDigits(scanner, /[0-7_]*/y), 8);
}

function scanBinary(scanner: Scanner, start: number): LiteralToken {
  const digits = scanDigits(scanner, /[01_]*/y);
  if (!digits) scanner.error(start, 'binary numbers must contain at least one binary digit');

  return integer(scanner, digits, 2);
}

function scanDigits(scanner: Scanner, pattern: RegExp): string {
  const start = scanner.at;
  const digits = scanner.take(pattern);
  if (digits.startsWith('_')) scanner.error(start, 'illegal underscore');
  else if (digits.endsWith('_')) scanner.error(scanner.at - 1, 'illegal underscore');
  return digits.replaceAll('_', '');
}

function integer(scanner: Scanner, digits: string, radix: number): LiteralToken {
  const kind = scanner.take(/[lL]/y) ? 'long' : 'int';
  if (scanner.hasFailed) return { kind, value: 0n };

  return { kind, value: BigInt(radixPrefixes[radix] + digits), radix };
}

function floating(scanner: Scanner, start: number, isFloat: boolean, isNonZero: boolean): LiteralToken {
  const kind = isFloat ? 'float' : 'double';
  if (scanner.hasFailed) return { kind, value: 0 };
  const text = scanner.text.slice(start, scanner.at).replaceAll('_', '');
  const value = isFloat ? parseFloat(text) : parseDouble(text);
  if (value === Infinity) return { kind, value, problem: 'floating-point number too large' };
  return { kind, value, problem: value === 0 && isNonZero ? 'floating-point number too small' : undefined };
}
