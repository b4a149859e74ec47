// The patterns of `DecimalFormat`, such as `#,##0.00;(#)`.
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { MAX_INT } from '../lang/narrowing.ts';
import { groupDigits } from '../util/format/separators.ts';
import { memoize } from '../util/memoize.ts';
import type { DecimalFormatSymbols } from './DecimalFormatSymbols.ts';

/** Prefixes and suffixes are as the pattern writes them, quotes included. */
export interface NumberLayout {
  positivePrefix: string;
  positiveSuffix: string;
  negativePrefix: string;
  negativeSuffix: string;
  minWhole: number;
  maxWhole: number;
  minFraction: number;
  maxFraction: number;
  isGrouped: boolean;
  groupSize: number;
  alwaysShowsPoint: boolean;
  /** Zero unless the notation is scientific. */
  exponentDigits: number;
  multiplier: number;
}

const AFFIX = "(?:'[^']*'|[^#0,.;'])*";
const SIDE = `(${AFFIX})([#0,.]*)(?:E(0*))?(${AFFIX})`;
const PATTERN = new RegExp(`^${SIDE}(?:;${SIDE})?$`);
/** Digit characters may stray into the suffix; they still count as part of the number. */
const STRAY_DIGITS = new RegExp(`^(${AFFIX}[#0,.]+)((?:'[^']*'|[^#0,.;'E])+)([#0,.]+)`);

export const parseNumberPattern = memoize((pattern): Readonly<NumberLayout> => {
  const malformed = (problem: string): Error => new IllegalArgumentException(`${problem} "${pattern}"`);
  const parts = PATTERN.exec(pattern.replace(STRAY_DIGITS, '$1$3$2'));
  if (!parts) throw malformed('Malformed pattern');
  const [, prefix, number, exponent, suffix, negativePrefix, , , negativeSuffix] = parts;
  if (exponent === '') throw malformed('Malformed exponential pattern');
  const [groupedWhole, fraction, extra] = withAZero(number).split('.');
  if (extra !== undefined) throw malformed('Multiple decimal separators in pattern');
  const whole = groupedWhole.replaceAll(',', '');
  if (/0#+0/.test(whole + (fraction ?? ''))) throw malformed("Unexpected '0' in pattern");
  if (/0#|,$/.test(groupedWhole) || /#0|,/.test(fraction ?? '')) throw malformed('Malformed pattern');
  const isSigned = negativePrefix !== undefined && (negativePrefix !== prefix || negativeSuffix !== suffix);
  const unquoted = (prefix + suffix).replace(/'[^']*'/g, '');
  return {
    positivePrefix: prefix,
    positiveSuffix: suffix,
    negativePrefix: isSigned ? negativePrefix : `-${prefix}`,
    negativeSuffix: isSigned ? negativeSuffix : suffix,
    minWhole: whole.replaceAll('#', '').length,
    maxWhole: exponent ? whole.length : MAX_INT,
    minFraction: fraction?.replaceAll('#', '').length ?? 0,
    maxFraction: pattern === '' ? MAX_INT : (fraction?.length ?? 0),
    isGrouped: groupedWhole.includes(','),
    groupSize: /,([#0]*)$/.exec(groupedWhole)?.[1].length ?? 0,
    alwaysShowsPoint: fraction !== undefined && (fraction === '' || whole === ''),
    exponentDigits: exponent?.length ?? 0,
    multiplier: unquoted.includes('%') ? 100 : unquoted.includes('‰') ? 1000 : 1,
  };
});

/** `#.##` means `0.##`, and `.##` means `.0#`. */
function withAZero(number: string): string {
  return number.includes('0') ? number : number.replace(/#(?=\.)|(?<=^\.)#/, '0');
}

export function expandAffix(affix: string, symbols: DecimalFormatSymbols): string {
  if (affix === '') return affix;
  return affix.replace(/''|'((?:[^']|'')*)'|[-¤]/g, (token, quoted?: string) => {
    if (token === "''") return "'";
    return quoted?.replaceAll("''", "'") ?? (token === '-' ? symbols.minus : symbols.currency);
  });
}

export function quoteAffix(text: string): string {
  const escaped = text.replaceAll("'", "''");
  return /[-#0,.;%‰¤]/.test(text) ? `'${escaped}'` : escaped;
}

export function writeNumberPattern(layout: NumberLayout): string {
  const { positivePrefix, positiveSuffix, negativePrefix, negativeSuffix, exponentDigits, maxFraction } = layout;
  const width = exponentDigits ? layout.maxWhole : Math.max(layout.groupSize, layout.minWhole) + 1;
  const whole = '0'.repeat(layout.minWhole).padStart(width, '#');
  const number = [
    layout.isGrouped && layout.groupSize > 0 ? groupDigits(whole, ',', layout.groupSize) : whole,
    maxFraction > 0 || layout.alwaysShowsPoint ? '.' : '',
    '0'.repeat(layout.minFraction).padEnd(maxFraction, '#'),
    exponentDigits ? `E${'0'.repeat(exponentDigits)}` : '',
  ].join('');
  const isSigned = negativePrefix !== `-${positivePrefix}` || negativeSuffix !== positiveSuffix;
  return positivePrefix + number + positiveSuffix + (isSigned ? `;${negativePrefix}${number}${negativeSuffix}` : '');
}
