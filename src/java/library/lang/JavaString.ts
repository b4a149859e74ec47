import { defineClass } from '../../runtime/classes.ts';
import { compareStrings, hashOfString, stringOf } from '../../runtime/objects.ts';
import { Serializable } from '../io/interfaces.ts';
import { type CharsetChoice, decodeText, encodeText } from '../nio/charset/Charset.ts';
import { stringOfUnits } from '../nio/charset/codecs.ts';
import { comparatorOf } from '../util/Comparator.ts';
import { format, type FormatCall, formatCall } from '../util/format/format.ts';
import type { Applies } from '../util/function/shapes.ts';
import { intlTagOf, type Locale } from '../util/Locale.ts';
import { intStreamOf, streamOf } from '../util/onDemand.ts';
import { Pattern } from '../util/regex/Pattern.ts';
import { regexFor } from '../util/regex/Regex.ts';
import { isPlainReplacement } from '../util/regex/replacement.ts';
import { split } from '../util/regex/split.ts';
import type { IntStream } from '../util/stream/IntStream.ts';
import type { Stream } from '../util/stream/Stream.ts';
import { Character, stringOfCodePoint } from './Character.ts';
import { type Chars, CharSequence, codePointsOf, textOf, unitsOf } from './CharSequence.ts';
import { IllegalArgumentException } from './exceptions.ts';
import { doubleToString, floatToString } from './floatingText.ts';
import { Comparable } from './interfaces.ts';
import { nonNull } from './nonNull.ts';
import { indent, linesOf, stripIndent, translateEscapes } from './textBlocks.ts';
import { checkCharIndex, checkTextRange, portionOf } from './textBounds.ts';
import { strip, stripLeading, stripTrailing, trim } from './whitespace.ts';

const foldCase = (unit: number): number => Character.toLowerCase(Character.toUpperCase(unit));

function compareIgnoringCase(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const difference = foldCase(left.charCodeAt(index)) - foldCase(right.charCodeAt(index));
    if (difference !== 0) return difference;
  }
  return left.length - right.length;
}

/** A search takes a string or a code point. */
function sought(target: string | number): string | undefined {
  if (typeof target !== 'number') return nonNull(target);
  return Character.isValidCodePoint(target) ? String.fromCodePoint(target) : undefined;
}

/** Only these languages have their own rules for case. */
const hasOwnCases = (locale: Locale | undefined): locale is Locale =>
  locale !== undefined && /^(?:tr|az|lt)$/.test(locale.getLanguage());

type Region = [start: number, other: string, otherStart: number, length: number];

/** A Java string is a JavaScript string, so each instance method is a static one that takes the string first. */
export class JavaString {
  static {
    defineClass(this, 'java.lang.String', [Serializable, Comparable, CharSequence]);
  }

  static readonly CASE_INSENSITIVE_ORDER = comparatorOf(compareIgnoringCase);

  static readonly valueOf = stringOf;
  static readonly valueOf$char = String.fromCharCode;
  static readonly valueOf$double = doubleToString;
  static readonly valueOf$float = floatToString;
  static readonly valueOf$charArray = stringOfUnits;
  static readonly valueOf$charArray$int$int = JavaString.copyValueOf;

  static readonly join$CharSequence$CharSequenceArray = JavaString.join$CharSequence$Iterable;

  static readonly hashCode = hashOfString;
  static readonly compareTo = compareStrings;
  static readonly compareToIgnoreCase = compareIgnoringCase;
  static readonly toCharArray = unitsOf;
  static readonly getBytes = encodeText;
  static readonly trim = trim;
  static readonly strip = strip;
  static readonly stripLeading = stripLeading;
  static readonly stripTrailing = stripTrailing;
  static readonly indent = indent;
  static readonly stripIndent = stripIndent;
  static readonly translateEscapes = translateEscapes;
  static readonly subSequence = JavaString.substring;
  static readonly codePointAt = Character.codePointAt;
  static readonly codePointBefore = Character.codePointBefore;
  static readonly codePointCount = Character.codePointCount;
  static readonly offsetByCodePoints = Character.offsetByCodePoints;

  static new(
    source: Chars | Uint8Array | Uint16Array | Int32Array = '',
    ...rest: [charset?: CharsetChoice] | [offset: number, count: number, charset?: CharsetChoice]
  ): string {
    if (!ArrayBuffer.isView(source)) return textOf(source);
    const [units, charset] =
      typeof rest[0] === 'number' ? [portionOf(source, rest[0], rest[1]), rest[2]] : [source, rest[0]];
    if (units instanceof Uint8Array) return decodeText(units, charset);
    return units instanceof Uint16Array ? stringOfUnits(units) : Array.from(units, stringOfCodePoint).join('');
  }

  static copyValueOf(this: void, chars: Uint16Array, offset?: number, count?: number): string {
    return stringOfUnits(portionOf(chars, offset, count));
  }

  static format(...call: FormatCall): string {
    return formatCall(call);
  }

  static join(separator: Chars, ...parts: (Chars | null)[]): string {
    return JavaString.join$CharSequence$Iterable(separator, parts);
  }

  static join$CharSequence$Iterable(this: void, separator: Chars, parts: Iterable<Chars | null>): string {
    return [...parts].map(stringOf).join(textOf(separator));
  }

  static length(text: string): number {
    return text.length;
  }

  static isEmpty(text: string): boolean {
    return text.length === 0;
  }

  static isBlank(text: string): boolean {
    return stripLeading(text) === '';
  }

  static charAt(text: string, index: number): number {
    return text.charCodeAt(checkCharIndex(index, text.length));
  }

  static getChars(text: string, start: number, end: number, target: Uint16Array, offset: number): void {
    const units = unitsOf(JavaString.substring(text, start, end));
    portionOf(target, offset, units.length).set(units);
  }

  static equals(text: string, other: unknown): boolean {
    return text === other;
  }

  static equalsIgnoreCase(text: string, other: string | null): boolean {
    return text.length === other?.length && compareIgnoringCase(text, other) === 0;
  }

  static contentEquals(text: string, other: Chars): boolean {
    return text === textOf(other);
  }

  static regionMatches(text: string, ...args: Region | [ignoresCase: boolean, ...Region]): boolean {
    const [ignoresCase, start, other, otherStart, length] = args.length === 4 ? [false, ...args] : args;
    if (start < 0 || otherStart < 0 || start + length > text.length || otherStart + length > other.length) return false;
    const compare = ignoresCase ? compareIgnoringCase : compareStrings;
    return (
      length <= 0 || compare(text.slice(start, start + length), other.slice(otherStart, otherStart + length)) === 0
    );
  }

  static startsWith(text: string, prefix: string, start = 0): boolean {
    return start >= 0 && start + prefix.length <= text.length && text.startsWith(prefix, start);
  }

  static endsWith(text: string, suffix: string): boolean {
    return text.endsWith(nonNull(suffix));
  }

  static contains(text: string, part: Chars): boolean {
    return text.includes(textOf(part));
  }

  static indexOf(text: string, target: string | number, start = 0): number {
    const part = sought(target);
    return part === undefined ? -1 : text.indexOf(part, start);
  }

  static lastIndexOf(text: string, target: string | number, start = text.length): number {
    const part = sought(target);
    return part === undefined || start < 0 ? -1 : text.lastIndexOf(part, start);
  }

  /** The characters from the start up to, but not including, the end. The first is at 0. */
  static substring(this: void, text: string, start: number, end = text.length): string {
    checkTextRange(start, end, text.length);
    return text.slice(start, end);
  }

  static concat(text: string, other: string): string {
    return text + nonNull(other);
  }

  static repeat(text: string, count: number): string {
    if (count < 0) throw new IllegalArgumentException(`count is negative: ${count}`);
    return text.repeat(count);
  }

  static replace(text: string, target: Chars, replacement: Chars): string {
    const literal = textOf(replacement);
    return text.replaceAll(textOf(target), literal.includes('$') ? literal.replaceAll('$', '$$$$') : literal);
  }

  static replace$char$char(text: string, target: number, replacement: number): string {
    return text.replaceAll(String.fromCharCode(target), String.fromCharCode(replacement));
  }

  static matches(text: string, pattern: string): boolean {
    return Pattern.matches(pattern, text);
  }

  static replaceAll(text: string, pattern: string, replacement: string): string {
    const regex = regexFor(pattern);
    if (isPlainReplacement(replacement) && !regex.isChained) return text.replace(regex.native('find'), replacement);
    return Pattern.compile(pattern).matcher(text).replaceAll(replacement);
  }

  static replaceFirst(text: string, pattern: string, replacement: string): string {
    return Pattern.compile(pattern).matcher(text).replaceFirst(replacement);
  }

  /** Cuts at each match of a regular expression, so a `|` or a `.` needs two backslashes before it. */
  static split(text: string, pattern: string, limit = 0): string[] {
    return split(regexFor(pattern), text, limit);
  }

  static toLowerCase(text: string, locale?: Locale): string {
    return hasOwnCases(locale) ? text.toLocaleLowerCase(intlTagOf(locale)) : text.toLowerCase();
  }

  static toUpperCase(text: string, locale?: Locale): string {
    return hasOwnCases(locale) ? text.toLocaleUpperCase(intlTagOf(locale)) : text.toUpperCase();
  }

  static formatted(text: string, ...values: unknown[]): string {
    return format(text, values);
  }

  static transform<Result>(text: string, transformation: Applies<[string], Result>): Result {
    return transformation.apply(text);
  }

  static lines(text: string): Stream<string> {
    return streamOf(linesOf(text));
  }

  static chars(text: string): IntStream {
    return intStreamOf(unitsOf(text));
  }

  static codePoints(text: string): IntStream {
    return intStreamOf(codePointsOf(text));
  }

  static toString(text: string): string {
    return text;
  }

  static intern(text: string): string {
    return text;
  }
}
