import { defineClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { JavaNumber } from '../lang/JavaNumber.ts';
import { JavaDate } from '../util/dates/JavaDate.ts';
import { Locale } from '../util/Locale.ts';
import { DecimalFormat, NumberFormat } from './DecimalFormat.ts';
import { DecimalFormatSymbols } from './DecimalFormatSymbols.ts';
import { DateFormat, SimpleDateFormat } from './SimpleDateFormat.ts';

/** A doubled quote, a quoted stretch, an element with braces nested once, or a brace that nothing closes. */
const TOKEN = /''|'((?:[^']|'')*)'?|\{((?:[^{}]|\{[^{}]*\})*)\}|\{/g;
const DATE_STYLES = ['full', 'long', 'medium', 'short'];

function formatNumber(value: unknown, style: string, locale: Locale): string {
  const format = {
    '': () => NumberFormat.getInstance(locale),
    integer: () => NumberFormat.getIntegerInstance(locale),
    percent: () => NumberFormat.getPercentInstance(locale),
    currency: () => NumberFormat.getCurrencyInstance(locale),
  }[style.trim()];
  return (format?.() ?? new DecimalFormat(style, new DecimalFormatSymbols(locale))).format(value);
}

function formatDate(value: unknown, type: string, style: string, locale: Locale): string {
  const named = DATE_STYLES.indexOf(style.trim() || 'medium');
  if (named < 0) return new SimpleDateFormat(style, locale).format(value);
  return (
    type === 'date' ? DateFormat.getDateInstance(named, locale) : DateFormat.getTimeInstance(named, locale)
  ).format(value);
}

/** Picks from the likes of `0#none|1#one|1<many`. */
function choose(value: number, choices: string): string {
  const options = choices.split('|').map((choice) => /^([^#<≤]*)(.)(.*)$/s.exec(choice)!);
  const reached = options.findLast(([, limit, relation]) =>
    relation === '<' ? value > Number(limit) : value >= Number(limit),
  );
  return (reached ?? options[0])[3];
}

function fill(pattern: string, values: readonly unknown[], locale: Locale): string {
  return pattern.replace(TOKEN, (token, quoted?: string, element?: string) => {
    if (token === '{') throw new IllegalArgumentException('Unmatched braces in the pattern.');
    if (element !== undefined) return fillElement(element, values, locale);
    return token === "''" ? "'" : quoted!.replaceAll("''", "'");
  });
}

function fillElement(element: string, values: readonly unknown[], locale: Locale): string {
  const [, index, type, style] = /^([^,]*),?\s*([^,]*?)\s*(?:,|$)(.*)/s.exec(element)!;
  if (!/^\d+$/.test(index)) throw new IllegalArgumentException(`can't parse argument number: ${index}`);
  const value = values[Number(index)];
  if (value == null) return value === null ? 'null' : `{${index}}`;
  if (type === 'number' || (type === '' && value instanceof JavaNumber)) return formatNumber(value, style, locale);
  if (type === 'date' || type === 'time') return formatDate(value, type, style, locale);
  if (type === 'choice') return fill(choose((value as JavaNumber).doubleValue(), style), values, locale);
  if (type !== '') throw new IllegalArgumentException(`unknown format type: ${type}`);
  return value instanceof JavaDate ? DateFormat.getInstance().format(value) : stringOf(value);
}

/** Fills places such as `{0}` and `{1,number,#.#}` in a text. */
export class MessageFormat {
  static {
    defineClass(this, 'java.text.MessageFormat');
  }

  constructor(
    private pattern: string,
    private readonly locale = Locale.getDefault(),
  ) {}

  static format(pattern: string, ...values: unknown[]): string {
    return new MessageFormat(pattern).format(values);
  }

  format(values: readonly unknown[]): string {
    return fill(this.pattern, values, this.locale);
  }

  applyPattern(pattern: string): void {
    this.pattern = pattern;
  }

  toPattern(): string {
    return this.pattern;
  }
}
