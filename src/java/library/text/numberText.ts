// Writes and reads the digits of a number as a `NumberLayout` says.
import type { Decimal } from '../lang/floatingDigits.ts';
import { exactValueOf } from '../math/decimalText.ts';
import { RoundingMode, roundsAway } from '../math/RoundingMode.ts';
import { cutDigits, fractionDigits, wholeDigits } from '../util/format/decimals.ts';
import { groupDigits } from '../util/format/separators.ts';
import type { DecimalFormatSymbols } from './DecimalFormatSymbols.ts';
import type { NumberLayout } from './numberPattern.ts';

export interface Digits extends Decimal {
  readonly negative: boolean;
  /** The double that the digits stand for. Where they end on a half, its exact value breaks the tie. */
  readonly source?: number;
}

function round(number: Digits, count: number, mode: RoundingMode): Decimal {
  const digits = number.digits.replace(/0+$/, '');
  if (count >= digits.length || digits === '') return { digits, point: number.point };
  // The JDK drops what lies wholly below the rounding digit, even when it is told to round up.
  if (count < 0) return { digits: '', point: 0 };
  const dropped = digits.slice(count);
  const versusHalf = dropped === '5' ? versusExact(digits, number.source) : dropped > '5' ? 1 : -1;
  const cut = cutDigits(
    number,
    count,
    roundsAway(mode, number.negative, digits.charCodeAt(count - 1) % 2 === 1, versusHalf),
  );
  return { digits: cut.digits.replace(/0+$/, ''), point: cut.point };
}

function versusExact(digits: string, source: number | undefined): number {
  if (source === undefined) return 0;
  // The JDK never takes a whole number for an exact half.
  if (Number.isInteger(source)) return 1;
  const exact = `${exactValueOf(source)[0]}`.replace(/0+$/, '');
  return exact === digits ? 0 : exact > digits ? 1 : -1;
}

function layOut(decimal: Decimal, layout: NumberLayout, symbols: DecimalFormatSymbols): string {
  const padded = wholeDigits(decimal).padStart(layout.minWhole, '0');
  const fraction = fractionDigits(decimal).padEnd(layout.minFraction, '0');
  const whole = padded.slice(Math.max(padded.length - layout.maxWhole, 0)) || (fraction ? '' : '0');
  const grouped =
    layout.isGrouped && layout.groupSize > 0 ? groupDigits(whole, symbols.grouping, layout.groupSize) : whole;
  return fraction || layout.alwaysShowsPoint ? grouped + symbols.decimal + fraction : grouped;
}

export function writeDigits(
  number: Digits,
  layout: NumberLayout,
  symbols: DecimalFormatSymbols,
  mode: RoundingMode,
): string {
  const { minWhole, maxWhole, minFraction, maxFraction, exponentDigits } = layout;
  if (!exponentDigits) {
    // Outside its grouped formats, the JDK takes the likes of 5.0E-4 for an exact half.
    const isHalf = number.digits === '5' && number.point < -2 && mode === RoundingMode.HALF_EVEN && !layout.isGrouped;
    return layOut(
      round(isHalf ? { ...number, source: undefined } : number, number.point + maxFraction, mode),
      layout,
      symbols,
    );
  }
  const { digits, point } = round(number, maxWhole + maxFraction, mode);
  const isEngineering = maxWhole > 1 && maxWhole > minWhole;
  const shift = isEngineering ? Math.floor((point - 1) / maxWhole) * maxWhole : point - minWhole;
  const exponent = digits === '' ? 0 : shift;
  const mantissa = layOut(
    {
      digits: digits.padEnd(minWhole + minFraction, '0'),
      point: digits === '' ? (isEngineering ? 1 : minWhole) : point - shift,
    },
    { ...layout, minWhole: 0, minFraction: 0, isGrouped: false },
    symbols,
  );
  return `${mantissa}E${exponent < 0 ? symbols.minus : ''}${`${Math.abs(exponent)}`.padStart(exponentDigits, '0')}`;
}

/** Reads as far as the digits go, and gives them in Java's own notation. Empty if there are none. */
export function readDigits(
  text: string,
  start: number,
  layout: NumberLayout,
  symbols: DecimalFormatSymbols,
  isWholeOnly: boolean,
): { plain: string; end: number } {
  let plain = '';
  let end = start;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    const hasPoint = plain.includes('.');
    if (character === symbols.grouping && layout.isGrouped && !hasPoint) continue;
    if (character === symbols.decimal && !hasPoint && !isWholeOnly) plain += '.';
    else if (character >= '0' && character <= '9') plain += character;
    else break;
    end = index + 1;
  }
  if (plain === '' || plain === '.') return { plain: '', end: start };
  const exponent = text[end] === 'E' ? (/^E-?\d+/.exec(text.slice(end))?.[0] ?? '') : '';
  return { plain: plain + exponent, end: end + exponent.length };
}
