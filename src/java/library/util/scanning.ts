// How a Scanner finds its next token and reads it as a value.
import { instantiate, loadLibraryClass } from '../../runtime/classes.ts';
import type { TextWindow } from '../io/TextWindow.ts';
import { parseDouble } from '../lang/parseFloating.ts';
import { parseNarrow } from '../lang/parseIntegral.ts';
import { WHITESPACE } from '../lang/whitespace.ts';
import { Pattern } from './regex/Pattern.ts';

/** Returns undefined for a token of the wrong shape. */
export type Parser<Value> = (token: string) => Value | undefined;

/** Distances from the current position. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const BLANK = new RegExp(`[${WHITESPACE}]`, 'g');
const NOT_BLANK = new RegExp(`[^${WHITESPACE}]`, 'g');
const GROUPED = String.raw`[1-9]\d{0,2}(?:,\d{3})+`;
const GROUPED_WHOLE = new RegExp(`^${GROUPED}$`);
const DECIMAL = new RegExp(String.raw`^[-+]?(?:NaN|Infinity|(?:(?:\d+|${GROUPED})(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)$`);

export const patternOf = (pattern: Pattern | string): Pattern =>
  typeof pattern === 'string' ? Pattern.compile(pattern) : pattern;

export function whole<Value>(parse: (digits: string, radix: number) => Value, radix: number): Parser<Value> {
  const isDigit = (character: string): boolean => Number.parseInt(character, 36) < radix;
  const isNumeral = (text: string): boolean =>
    GROUPED_WHOLE.test(text) || (text !== '' && text.split('').every(isDigit));
  return (token) => (isNumeral(token.replace(/^[-+]/, '')) ? parse(token.replaceAll(',', ''), radix) : undefined);
}

export const parseByte = (digits: string, radix: number): number => parseNarrow(digits, radix, 8);
export const parseShort = (digits: string, radix: number): number => parseNarrow(digits, radix, 16);
export const decimal: Parser<number> = (token) =>
  DECIMAL.test(token) ? parseDouble(token.replaceAll(',', '')) : undefined;
export const parseBigInteger = (digits: string, radix: number): unknown =>
  instantiate(loadLibraryClass('java.math.BigInteger'), digits, radix);
export const bigDecimal: Parser<unknown> = (token) =>
  DECIMAL.test(token) ? instantiate(loadLibraryClass('java.math.BigDecimal'), token.replaceAll(',', '')) : undefined;
export const truth: Parser<boolean> = (token) => (/^(true|false)$/i.test(token) ? token.length === 4 : undefined);

export function matching(pattern?: Pattern | string): Parser<string> {
  return (token) => (pattern === undefined || patternOf(pattern).matcher(token).matches() ? token : undefined);
}

export function findWord(input: TextWindow): Span | undefined {
  const start = input.distanceTo(NOT_BLANK);
  if (start < 0) return undefined;
  const end = input.distanceTo(BLANK, start);
  return { start, end: end < 0 ? input.remaining : end };
}

/** Passes one delimiter and runs up to the next. A match at the end of the fetched text might grow, so it fetches more. */
export function findDelimited(input: TextWindow, delimiter: Pattern): Span | undefined {
  for (let isComplete = false; ; isComplete = !input.extend()) {
    const text = input.text.slice(input.position);
    const matcher = delimiter.matcher(text);
    const start = matcher.lookingAt() ? matcher.end() : 0;
    let found = matcher.find(start);
    if (found && matcher.end() === start) found = matcher.find();
    const isSettled = found && (matcher.end() < text.length || (matcher.start() < text.length && text.endsWith('\n')));
    if (isSettled || isComplete)
      return start === text.length ? undefined : { start, end: found ? matcher.start() : text.length };
  }
}
