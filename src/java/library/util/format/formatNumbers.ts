import { DOUBLE, isNegative } from '../../lang/floatingBits.ts';
import type { Decimal } from '../../lang/floatingDigits.ts';
import { digitsOfDouble, floatingToHex } from '../../lang/floatingText.ts';
import { fractionDigits, roundHalfUp, wholeDigits } from './decimals.ts';
import { groupDigits, type Separators } from './separators.ts';
import { refuseFlags, type Specifier } from './Specifier.ts';

function withSign(magnitude: string, negative: boolean, { flags, width = 0 }: Specifier, prefix = ''): string {
  if (flags === '') return negative ? `-${magnitude}` : magnitude;
  const closing = negative && flags.includes('(') ? ')' : '';
  const opening = (negative ? (closing ? '(' : '-') : (/[+ ]/.exec(flags)?.[0] ?? '')) + prefix;
  return opening + magnitude.padStart(flags.includes('0') ? width - opening.length - closing.length : 0, '0') + closing;
}

function grouped(digits: string, { flags }: Specifier, separators: Separators): string {
  return flags.includes(',') ? groupDigits(digits, separators.grouping) : digits;
}

/** `bits` is the size of the type, in which octal and hexadecimal show a negative value; none for a `BigInteger`. */
export function formatWhole(
  value: number | bigint,
  bits: number | undefined,
  specifier: Specifier,
  separators: Separators,
): string {
  const { conversion, flags } = specifier;
  const magnitude = value < 0 ? -value : value;
  if (conversion === 'd') return withSign(grouped(`${magnitude}`, specifier, separators), value < 0, specifier);
  const [radix, prefix] = conversion === 'x' ? [16, '0x'] : [8, '0'];
  if (bits) refuseFlags(specifier, '( +');
  const digits = (bits ? BigInt.asUintN(bits, BigInt(value)) : magnitude).toString(radix);
  return withSign(digits, !bits && value < 0, specifier, flags.includes('#') ? prefix : '');
}

export function formatDouble(value: number, specifier: Specifier, separators: Separators): string {
  const magnitude = Math.abs(value);
  if (Number.isNaN(value)) return 'NaN';
  if (magnitude === Infinity) return withSign('Infinity', value < 0, { ...specifier, width: 0 });
  if (specifier.conversion === 'a') return withSign(floatingToHex(magnitude, DOUBLE), isNegative(value), specifier);
  return formatDecimal(digitsOfDouble(magnitude), isNegative(value), specifier, separators);
}

export function formatDecimal(
  decimal: Decimal,
  negative: boolean,
  specifier: Specifier,
  separators: Separators,
): string {
  const { conversion, precision = 6 } = specifier;
  let places = precision;
  let isScientific = conversion === 'e';
  if (conversion === 'g') {
    const significant = precision || 1;
    const { point } = roundHalfUp(decimal, significant);
    isScientific = point <= -4 || point > significant;
    places = significant - (isScientific ? 1 : point);
  }
  const layOut = isScientific ? scientific : fixed;
  return withSign(layOut(decimal, places, specifier, separators), negative, specifier);
}

function fixed(decimal: Decimal, places: number, specifier: Specifier, separators: Separators): string {
  const rounded = roundHalfUp(decimal, decimal.point + places);
  const whole = grouped(wholeDigits(rounded) || '0', specifier, separators);
  if (places === 0 && !specifier.flags.includes('#')) return whole;
  return whole + separators.decimal + fractionDigits(rounded).padEnd(places, '0');
}

function scientific(decimal: Decimal, places: number, specifier: Specifier, separators: Separators): string {
  const { digits, point } = roundHalfUp(decimal, places + 1);
  const exponent = `${point > 0 ? '+' : '-'}${`${Math.abs(point - 1)}`.padStart(2, '0')}`;
  return `${fixed({ digits, point: 1 }, places, specifier, separators)}e${exponent}`;
}
