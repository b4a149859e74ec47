import { Character } from '../../../../lang/Character.ts';
import { textOf } from '../../../../lang/CharSequence.ts';
import { IllegalArgumentException } from '../../../../lang/exceptions.ts';
import { JavaString } from '../../../../lang/JavaString.ts';
import { isWhitespace, stripLeading, stripTrailing, trim, WHITESPACE } from '../../../../lang/whitespace.ts';
import type { Locale } from '../../../../util/Locale.ts';
import { consistingOf, editing, matching, type MaybeText, type Piece, pieceText, searching } from './arguments.ts';
import { anyOf, join, splitter, whole } from './splitting.ts';

const SPACES = new RegExp(`[${WHITESPACE}]+`, 'g');

const isEmpty = (text: MaybeText): boolean => text === null || textOf(text) === '';
const isBlank = (text: MaybeText): boolean => text === null || JavaString.isBlank(textOf(text));

function stripStart(text: string, unwanted: string | null = null): string {
  if (unwanted === null) return stripLeading(text);
  let start = 0;
  while (start < text.length && unwanted.includes(text[start])) start++;
  return text.slice(start);
}

function stripEnd(text: string, unwanted: string | null = null): string {
  if (unwanted === null) return stripTrailing(text);
  let end = text.length;
  while (end > 0 && unwanted.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

const strip = editing((text, unwanted?: string | null) => stripEnd(stripStart(text, unwanted), unwanted));

/** The text before or after the first or last separator. */
function cutting(
  side: 'before' | 'after',
  find: 'indexOf' | 'lastIndexOf',
): (text: MaybeText, separator: Piece) => string | null {
  return editing((text, piece: Piece) => {
    const separator = pieceText(piece);
    const index = separator === null ? -1 : text[find](separator);
    if (side === 'before') return index < 0 ? text : text.slice(0, index);
    return index < 0 ? '' : text.slice(index + separator!.length);
  });
}

function substringsBetween(text: string, open: string, close: string): string[] {
  const found = [];
  for (let start = text.indexOf(open); start >= 0 && start < text.length;) {
    const end = text.indexOf(close, start + open.length);
    if (end < 0) break;
    found.push(text.slice(start + open.length, end));
    start = text.indexOf(open, end + (close.length || 1));
  }
  return found;
}

const replace = editing((text, target: Piece, replacement: string | null, max: number = -1) => {
  const part = pieceText(target);
  if (!part || replacement === null) return text;
  let remaining = max;
  return text.replaceAll(part, () => (max < 0 || remaining-- > 0 ? replacement : part));
});

const padding = (pad: Piece): string => pieceText(pad) || ' ';

const changingFirst =
  (change: (code: number) => number) =>
  (text: string): string =>
    text.replace(/^./su, (first) => String.fromCodePoint(change(first.codePointAt(0)!)));

function levenshteinDistance(left: string, right: string): number {
  let previous = Array.from({ length: right.length + 1 }, (_, index) => index);
  for (let row = 0; row < left.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < right.length; column++) {
      current.push(
        Math.min(current[column] + 1, previous[column + 1] + 1, previous[column] + Number(left[row] !== right[column])),
      );
    }
    previous = current;
  }
  return previous[right.length];
}

/** The everyday members on which versions 2 and 3 of `StringUtils` agree. None of them fails on null. */
export abstract class SharedStringUtils {
  static readonly EMPTY = '';
  static readonly INDEX_NOT_FOUND = -1;

  static readonly isEmpty = isEmpty;
  static readonly isBlank = isBlank;
  static readonly isNotEmpty = (text: MaybeText): boolean => !isEmpty(text);
  static readonly isNotBlank = (text: MaybeText): boolean => !isBlank(text);
  static readonly isWhitespace = consistingOf(isWhitespace, true);
  static readonly isAlphaSpace = consistingOf((unit) => unit === 0x20 || Character.isLetter(unit), true);
  static readonly isNumericSpace = consistingOf((unit) => unit === 0x20 || Character.isDigit(unit), true);
  static readonly isAlphanumericSpace = consistingOf((unit) => unit === 0x20 || Character.isLetterOrDigit(unit), true);
  static readonly isAsciiPrintable = consistingOf((unit) => unit >= 0x20 && unit < 0x7f, true);
  static readonly isAllLowerCase = consistingOf(Character.isLowerCase, false);
  static readonly isAllUpperCase = consistingOf(Character.isUpperCase, false);
  static readonly length = (text: MaybeText): number => pieceText(text)?.length ?? 0;

  static readonly defaultString = (text: string | null, fallback: string | null = ''): string | null =>
    text ?? fallback;
  static readonly defaultIfEmpty = (text: MaybeText, fallback: MaybeText): MaybeText =>
    isEmpty(text) ? fallback : text;
  static readonly defaultIfBlank = (text: MaybeText, fallback: MaybeText): MaybeText =>
    isBlank(text) ? fallback : text;

  static readonly trim = editing(trim);
  static readonly trimToEmpty = (text: string | null): string => trim(text ?? '');
  static readonly trimToNull = (text: string | null): string | null => trim(text ?? '') || null;
  static readonly strip = strip;
  static readonly stripStart = editing(stripStart);
  static readonly stripEnd = editing(stripEnd);
  static readonly stripToEmpty = (text: string | null): string => strip(text) ?? '';
  static readonly stripToNull = (text: string | null): string | null => strip(text) || null;
  static readonly normalizeSpace = editing((text) => trim(text.replace(SPACES, ' ')));
  static readonly deleteWhitespace = editing((text) => text.replace(SPACES, ''));
  static readonly chop = editing((text) => text.slice(0, text.endsWith('\r\n') ? -2 : -1));
  static readonly chomp = editing((text, ending?: string | null) =>
    ending === undefined ? text.replace(/(?:\r\n|\r|\n)$/, '') : SharedStringUtils.removeEnd(text, ending),
  );

  static readonly equals = matching((text, other) => text === other);
  static readonly equalsIgnoreCase = matching((text, other) => JavaString.equalsIgnoreCase(text, other));
  static readonly startsWith = matching((text, prefix) => text.startsWith(prefix));
  static readonly endsWith = matching((text, suffix) => text.endsWith(suffix));
  static readonly startsWithIgnoreCase = matching((text, prefix) =>
    text.toLowerCase().startsWith(prefix.toLowerCase()),
  );
  static readonly endsWithIgnoreCase = matching((text, suffix) => text.toLowerCase().endsWith(suffix.toLowerCase()));

  static readonly contains = searching(false, (text, part) => text.includes(part));
  static readonly containsIgnoreCase = searching(false, (text, part) =>
    text.toLowerCase().includes(part.toLowerCase()),
  );
  static readonly indexOf = searching(-1, (text, part, start?: number) => text.indexOf(part, start));
  static readonly lastIndexOf = searching(-1, (text, part, start?: number) =>
    JavaString.lastIndexOf(text, part, start),
  );
  static readonly countMatches = searching(0, (text, part) => (part === '' ? 0 : text.split(part).length - 1));
  static readonly getLevenshteinDistance = levenshteinDistance;

  static readonly ordinalIndexOf = searching(-1, (text, part, ordinal: number) => {
    let index = ordinal > 0 ? text.indexOf(part) : -1;
    for (let found = 1; found < ordinal && index >= 0 && part !== ''; found++) index = text.indexOf(part, index + 1);
    return index;
  });

  static readonly substring = editing((text, start: number, end?: number) => text.slice(start, end));
  static readonly left = editing((text, length: number) => text.substring(0, length));
  static readonly right = editing((text, length: number) => text.substring(text.length - length));
  static readonly mid = editing((text, start: number, length: number) => text.substring(start).substring(0, length));
  static readonly substringBefore = cutting('before', 'indexOf');
  static readonly substringBeforeLast = cutting('before', 'lastIndexOf');
  static readonly substringAfter = cutting('after', 'indexOf');
  static readonly substringAfterLast = cutting('after', 'lastIndexOf');

  static readonly substringBetween = searching<[close?: string | null], string | null>(
    null,
    (text, open, close = open) => (close === null ? null : (substringsBetween(text, open, close)[0] ?? null)),
  );

  static readonly substringsBetween = searching<[close: string | null], string[] | null>(null, (text, open, close) => {
    const found = open && close ? substringsBetween(text, open, close) : undefined;
    return found && (found.length > 0 || text === '') ? found : null;
  });

  static readonly split = splitter(anyOf, false);
  static readonly splitPreserveAllTokens = splitter(anyOf, true);
  static readonly splitByWholeSeparator = splitter(whole, false);
  static readonly splitByWholeSeparatorPreserveAllTokens = splitter(whole, true);
  static readonly join = join;
  static readonly join$ObjectArray = join;

  static readonly replace = replace;
  static readonly replaceOnce = (text: MaybeText, target: Piece, replacement: string | null): string | null =>
    replace(text, target, replacement, 1);
  static readonly remove = (text: MaybeText, target: Piece): string | null => replace(text, target, '');
  static readonly removeStart = editing((text, prefix: string | null) =>
    prefix && text.startsWith(prefix) ? text.slice(prefix.length) : text,
  );
  static readonly removeEnd = editing((text, suffix: string | null) =>
    suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text,
  );

  static readonly replaceChars = editing((text, targets: Piece, replacements: Piece) =>
    text.replace(/./gs, (character) => {
      const index = pieceText(targets)?.indexOf(character) ?? -1;
      return index < 0 ? character : (pieceText(replacements)?.[index] ?? '');
    }),
  );

  static readonly leftPad = editing((text, size: number, pad: Piece = null) => text.padStart(size, padding(pad)));
  static readonly rightPad = editing((text, size: number, pad: Piece = null) => text.padEnd(size, padding(pad)));
  static readonly center = editing((text, size: number, pad: Piece = null) =>
    text.padStart((size + text.length) >> 1, padding(pad)).padEnd(size, padding(pad)),
  );

  static readonly upperCase = editing((text, locale?: Locale) => JavaString.toUpperCase(text, locale));
  static readonly lowerCase = editing((text, locale?: Locale) => JavaString.toLowerCase(text, locale));
  static readonly capitalize = editing(changingFirst((code) => Character.toTitleCase(code)));
  static readonly uncapitalize = editing(changingFirst((code) => Character.toLowerCase(code)));
  static readonly swapCase = editing((text) =>
    text.replace(/\p{L}/gu, (letter) =>
      letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
    ),
  );
  static readonly reverse = editing((text) => Array.from(text).reverse().join(''));

  static readonly abbreviate$String$int = editing((text, width: number) => {
    if (width < 4) throw new IllegalArgumentException('Minimum abbreviation width is 4');
    return text.length <= width ? text : `${text.slice(0, width - 3)}...`;
  });

  static repeat(piece: Piece, ...how: [count: number] | [separator: string | null, count: number]): string | null {
    const [separator, count] = how.length === 1 ? ['', how[0]] : how;
    const text = pieceText(piece);
    return text === null ? null : Array.from({ length: count }, () => text).join(separator ?? '');
  }
}
