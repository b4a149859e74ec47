// Floats and doubles as JDK 17 writes them. Everyday values have the shortest digits that identify them, as in JavaScript.
import { decompose, DOUBLE, FLOAT, isNegative, type Precision } from './floatingBits.ts';
import { type Decimal, generateDigits } from './floatingDigits.ts';

const isWrittenPlainly = (magnitude: number): boolean => magnitude >= 1e-3 && magnitude < 1e7;

export function doubleToString(value: number): string {
  if (!isWrittenPlainly(Math.abs(value))) return scientific(value, DOUBLE);
  return Number.isInteger(value) ? `${value}.0` : `${value}`;
}

export function floatToString(float: number): string {
  const value = Math.fround(float);
  const magnitude = Math.abs(value);
  if (!isWrittenPlainly(magnitude)) return scientific(value, FLOAT);
  for (let scale = 1; ; scale *= 10) {
    const candidate = roundHalfEven(value * scale) / scale;
    if (Math.fround(candidate) === value) return doubleToString(candidate);
  }
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function scientific(value: number, precision: Precision): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0.0`;
  const { digits, point } = generateDigits(Math.abs(value), precision);
  return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${point - 1}`;
}

/** The digits that `Double.toString` shows for a finite magnitude. Zero has none. */
export function digitsOfDouble(magnitude: number): Decimal {
  if (magnitude === 0) return { digits: '', point: 1 };
  if (!isWrittenPlainly(magnitude)) return generateDigits(magnitude, DOUBLE);
  const text = `${magnitude}`;
  if (magnitude < 1) {
    const zeros = magnitude < 0.01 ? 2 : Number(magnitude < 0.1);
    return { digits: text.slice(2 + zeros), point: 0 - zeros };
  }
  const point = text.indexOf('.');
  return point < 0
    ? { digits: text, point: text.length }
    : { digits: text.slice(0, point) + text.slice(point + 1), point };
}

export function floatingToHex(value: number, precision: Precision): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0x0.0p0`;
  const { significand, exponent } = decompose(Math.abs(value), precision);
  const hex = (significand << BigInt(52 - precision.fractionBits)).toString(16).padStart(14, '0');
  return `${sign}0x${hex[0]}.${hex.slice(1).replace(/0+$/, '') || '0'}p${exponent + precision.fractionBits}`;
}
