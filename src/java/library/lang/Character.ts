import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { stringOfUnits } from '../nio/charset/codecs.ts';
import { isRange } from './bounds.ts';
import { type Chars, codePointsOf, textOf, unitsOf } from './CharSequence.ts';
import { notImplemented } from './errors.ts';
import { IllegalArgumentException, IndexOutOfBoundsException } from './exceptions.ts';
import { Comparable } from './interfaces.ts';
import { digitValue, isRadix } from './parseIntegral.ts';
import { checkCharIndex } from './textBounds.ts';
import { isWhitespace } from './whitespace.ts';

const textOfEither = (chars: Chars | Uint16Array): string =>
  chars instanceof Uint16Array ? stringOfUnits(chars) : textOf(chars);

const isCodePoint = (code: number): boolean => code >= 0 && code <= 0x10ffff;

/** A test for code points that looks ASCII up in a table. */
function matching(property: RegExp): (code: number) => boolean {
  const test = (code: number): boolean => isCodePoint(code) && property.test(String.fromCodePoint(code));
  let ascii: boolean[] | undefined;
  return (code) =>
    code >>> 7 === 0 ? (ascii ??= Array.from({ length: 0x80 }, (_, each) => test(each)))[code] : test(code);
}

/** Unicode's general categories, each at the number that `getType` gives it. Java skips 17. */
const CATEGORIES = 'Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf'.split(
  ' ',
);
const categoryTests: ((code: number) => boolean)[] = [];

export function stringOfCodePoint(code: number): string {
  if (isCodePoint(code)) return String.fromCodePoint(code);
  throw new IllegalArgumentException(`Not a valid Unicode code point: 0x${(code >>> 0).toString(16).toUpperCase()}`);
}

/** A `char` as an object, and the tests and conversions for characters. */
export class Character {
  static {
    defineClass(this, 'java.lang.Character', [Comparable, Serializable]);
  }

  static readonly MIN_VALUE = 0;
  static readonly MAX_VALUE = 0xffff;
  static readonly MIN_RADIX = 2;
  static readonly MAX_RADIX = 36;
  static readonly SIZE = 16;
  static readonly BYTES = 2;

  static readonly isDigit = matching(/\p{Nd}/u);
  static readonly isLetter = matching(/\p{L}/u);
  static readonly isLetterOrDigit = matching(/[\p{L}\p{Nd}]/u);
  static readonly isAlphabetic = matching(/\p{Alphabetic}/u);
  static readonly isIdeographic = matching(/\p{Ideographic}/u);
  static readonly isUpperCase = matching(/\p{Uppercase}/u);
  static readonly isLowerCase = matching(/\p{Lowercase}/u);
  static readonly isTitleCase = matching(/\p{Lt}/u);
  static readonly isSpaceChar = matching(/\p{Z}/u);
  static readonly isSpace = matching(/[\t\n\f\r ]/);
  static readonly isISOControl = matching(/\p{Cc}/u);
  static readonly isDefined = matching(/\P{Cn}/u);
  static readonly isJavaIdentifierStart = matching(/[\p{L}\p{Nl}\p{Sc}\p{Pc}]/u);
  static readonly isJavaIdentifierPart = matching(
    /[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}\p{Cf}\x00-\x08\x0e-\x1b\x7f-\x9f]/u,
  );
  static readonly isUnicodeIdentifierStart = matching(/\p{ID_Start}/u);
  static readonly isUnicodeIdentifierPart = matching(/\p{ID_Continue}/u);
  static readonly isWhitespace = isWhitespace;
  static readonly isValidCodePoint = isCodePoint;
  static readonly toString = stringOfCodePoint;

  constructor(readonly value: number) {}

  static valueOf(value: number): Character {
    return value < 0x80 ? SHARED[value] : new Character(value);
  }

  static toUpperCase(code: number): number {
    if (code < 0x80 || !isCodePoint(code)) return code >= 0x61 && code <= 0x7a ? code - 0x20 : code;
    const letter = String.fromCodePoint(code);
    const upper = letter.toUpperCase();
    return upper.length === letter.length ? upper.codePointAt(0)! : code;
  }

  static toLowerCase(code: number): number {
    if (code < 0x80 || !isCodePoint(code)) return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
    return String.fromCodePoint(code).toLowerCase().codePointAt(0)!;
  }

  static toTitleCase(code: number): number {
    const digraph = [0x1c5, 0x1c8, 0x1cb, 0x1f2].find((title) => Math.abs(title - code) <= 1);
    return digraph ?? Character.toUpperCase(code);
  }

  static getType(code: number): number {
    const isOfCategory = (category: string, type: number): boolean =>
      (categoryTests[type] ??= matching(new RegExp(`\\p{${category}}`, 'u')))(code);
    return Math.max(CATEGORIES.findIndex(isOfCategory), 0);
  }

  static digit(code: number, radix: number): number {
    const value = digitValue(code);
    return isRadix(radix) && value < radix ? value : -1;
  }

  static forDigit(digit: number, radix: number): number {
    return isRadix(radix) && digit >= 0 && digit < radix ? digit.toString(radix).charCodeAt(0) : 0;
  }

  static getNumericValue(code: number): number {
    return digitValue(code);
  }

  static isHighSurrogate(unit: number): boolean {
    return unit >= 0xd800 && unit <= 0xdbff;
  }

  static isLowSurrogate(unit: number): boolean {
    return unit >= 0xdc00 && unit <= 0xdfff;
  }

  static isSurrogate(unit: number): boolean {
    return unit >= 0xd800 && unit <= 0xdfff;
  }

  static isSurrogatePair(high: number, low: number): boolean {
    return Character.isHighSurrogate(high) && Character.isLowSurrogate(low);
  }

  static isBmpCodePoint(code: number): boolean {
    return code >>> 16 === 0;
  }

  static isSupplementaryCodePoint(code: number): boolean {
    return code > 0xffff && isCodePoint(code);
  }

  static charCount(code: number): number {
    return code > 0xffff ? 2 : 1;
  }

  static highSurrogate(code: number): number {
    return 0xd7c0 + (code >>> 10);
  }

  static lowSurrogate(code: number): number {
    return 0xdc00 + (code & 0x3ff);
  }

  static toCodePoint(high: number, low: number): number {
    return ((high - 0xd7c0) << 10) + (low - 0xdc00);
  }

  static toChars(code: number): Uint16Array {
    return unitsOf(stringOfCodePoint(code));
  }

  static codePointAt(this: void, chars: Chars | Uint16Array, index: number): number {
    if (chars instanceof Uint16Array)
      return Character.codePointAt(String.fromCharCode(...chars.subarray(index, index + 2)), 0);
    const text = textOf(chars);
    return text.codePointAt(checkCharIndex(index, text.length))!;
  }

  static codePointBefore(this: void, chars: Chars | Uint16Array, index: number): number {
    checkCharIndex(index - 1, textOfEither(chars).length);
    return codePointsOf(textOfEither(chars).slice(Math.max(index - 2, 0), index)).at(-1)!;
  }

  /** The last argument is a count for an array, and an end for text. */
  static codePointCount(this: void, chars: Chars | Uint16Array, start: number, limit: number): number {
    const text = textOfEither(chars);
    const end = chars instanceof Uint16Array ? start + limit : limit;
    if (!isRange(start, end, text.length)) throw new IndexOutOfBoundsException();
    return codePointsOf(text.slice(start, end)).length;
  }

  static offsetByCodePoints(this: void, chars: Chars, index: number, count: number): number {
    if (chars instanceof Uint16Array) throw notImplemented('java.lang.Character.offsetByCodePoints for a char[]');
    const text = textOf(chars);
    const available = Array.from(count < 0 ? text.slice(0, index) : text.slice(index));
    if (!isRange(0, index, text.length) || Math.abs(count) > available.length) throw new IndexOutOfBoundsException();
    return count < 0
      ? index - available.slice(count).join('').length
      : index + available.slice(0, count).join('').length;
  }

  static compare(left: number, right: number): number {
    return left - right;
  }

  static hashCode(value: number): number {
    return value;
  }

  charValue(): number {
    return this.value;
  }

  hashCode(): number {
    return this.value;
  }

  equals(other: unknown): boolean {
    return other instanceof Character && other.value === this.value;
  }

  compareTo(other: Character): number {
    return this.value - other.value;
  }

  toString(): string {
    return String.fromCharCode(this.value);
  }
}

const SHARED = Array.from({ length: 0x80 }, (_, value) => new Character(value));
