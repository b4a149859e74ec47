// Floats and doubles as JDK 17 writes them. Everyday values have the shortest digits that identify them, as in JavaScript.
import { decompose, DOUBLE, FLOAT, isNegative, type Precision } from './floatingBits.ts';
import { type Decimal, generateDigits } from './floatingDigits.ts';

const isWrittenPlainly = (magnitude: number): boolean => magnitude >= 1e-3 && magnitude < 1e7;

export function doubleToString(value: number): string {
  if (!isWrittenPlainly(Math.abs(value))) return scientific(value, digitsOfDouble);
  return Number.isInteger(value) ? `${value}.0` : `${value}`;
}

export function floatToString(float: number): string {
  const value = Math.fround(float);
  const magnitude = Math.abs(value);
  if (!isWrittenPlainly(magnitude)) return scientific(value, digitsOfFloat);
  for (let scale = 1; ; scale *= 10) {
    const candidate = roundHalfEven(value * scale) / scale;
    if (Math.fround(candidate) === value) return doubleToString(candidate);
  }
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

const digitsOfFloat = (magnitude: number): Decimal => generateDigits(magnitude, FLOAT);

function scientific(value: number, digitsOf: (magnitude: number) => Decimal): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0.0`;
  const { digits, point } = digitsOf(Math.abs(value));
  return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${point - 1}`;
}

/** The digits that `Double.toString` shows for a finite magnitude. Zero has none. */
export function digitsOfDouble(magnitude: number): Decimal {
  if (magnitude === 0) return { digits: '', point: 1 };
  // Only at the extremes and at powers of two do the JDK's digits differ from the shortest.
  if (magnitude < 1e-300 || magnitude >= 2 ** 53 || Number.isInteger(Math.log2(magnitude)))
    return generateDigits(magnitude, DOUBLE);
  const text = magnitude.toExponential();
  const mark = text.lastIndexOf('e');
  return { digits: text[0] + text.slice(2, mark), point: Number(text.slice(mark + 1)) + 1 };
}

export function floatingToHex(value: number, precision: Precision): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0x0.0p0`;
  const { significand, exponent } = decompose(Math.abs(value), precision);
  const hex = (significand << BigInt(52 - precision.fractionBits)).toString(16).padStart(14, '0');
  return `${sign}0x${hex[0]}.${hex.slice(1).replace(/0+$/, '') || '0'}p${exponent + precision.fractionBits}`;
}
