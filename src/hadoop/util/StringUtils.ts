import { describeThrown, type Throwable } from '../../java/library/lang/Throwable.ts';
import { trim } from '../../java/library/lang/whitespace.ts';
import { URI } from '../../java/library/net/URI.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import type { Collection } from '../../java/library/util/Collection.ts';
import { format } from '../../java/library/util/format/format.ts';
import { LinkedHashSet } from '../../java/library/util/LinkedHashSet.ts';
import type { List } from '../../java/library/util/List.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { withComponent } from '../../java/runtime/arrays.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { stringOf } from '../../java/runtime/objects.ts';
import { Path } from '../fs/Path.ts';
import { addEscapes, removeEscapes, splitEscaped } from './escaping.ts';
import { TraditionalBinaryPrefix } from './TraditionalBinaryPrefix.ts';

const COMMA = 0x2c;
const BACKSLASH = 0x5c;

const charactersOf = (codes: number | Uint16Array): string =>
  typeof codes === 'number' ? String.fromCharCode(codes) : String.fromCharCode(...codes);

/** Hadoop's helpers for strings. Apache Commons has another class of this name. */
export class StringUtils {
  static {
    defineClass(this, 'org.apache.hadoop.util.StringUtils');
  }

  static readonly TraditionalBinaryPrefix = TraditionalBinaryPrefix;
  static readonly COMMA = COMMA;
  static readonly COMMA_STR = ',';
  static readonly ESCAPE_CHAR = BACKSLASH;
  static readonly emptyStringArray: string[] = [];

  /** The stack trace as a string. */
  static stringifyException(thrown: Throwable): string {
    return describeThrown(thrown);
  }

  static join(separator: unknown, parts: Iterable<unknown>): string {
    return Array.from(parts, stringOf).join(
      typeof separator === 'number' ? charactersOf(separator) : stringOf(separator),
    );
  }

  /** Splits at a character, by default a comma that no backslash protects. Empty pieces at the end are dropped. */
  static split(text: string, separator: number): string[];
  static split(text: string, escape?: number, separator?: number): string[];
  static split(text: string | null, ...characters: (number | undefined)[]): string[] | null {
    if (characters.length === 1) return text === '' ? [''] : splitEscaped(text!, null, charactersOf(characters[0]!));
    const [escape = BACKSLASH, separator = COMMA] = characters;
    return text === null ? null : splitEscaped(text, charactersOf(escape), charactersOf(separator));
  }

  static escapeString(text: string, escape = BACKSLASH, special: number | Uint16Array = COMMA): string {
    return text && addEscapes(text, charactersOf(escape), charactersOf(special));
  }

  static unEscapeString(text: string, escape = BACKSLASH, special: number | Uint16Array = COMMA): string {
    return text && removeEscapes(text, charactersOf(escape), charactersOf(special));
  }

  static arrayToString(texts: string[]): string {
    return StringUtils.join(',', texts);
  }

  /** Null if there are none. */
  static getStrings(text: string | null, delimiters = ','): string[] | null {
    const strings = [...StringUtils.getStringCollection(text, delimiters)];
    return strings.length > 0 ? strings : null;
  }

  static getStringCollection(text: string | null, delimiters = ','): Collection<string> {
    const pieces = delimiters
      .split('')
      .reduce((parts, mark) => parts.flatMap((part) => part.split(mark)), [text ?? '']);
    return new ArrayList(pieces.filter(Boolean));
  }

  static getTrimmedStrings(text: string | null): string[] {
    const pieces = trim(text ?? '').split(/\s*[,\n]\s*/);
    while (pieces.at(-1) === '') pieces.pop();
    return pieces;
  }

  static getTrimmedStringCollection(text: string | null): Collection<string> {
    return new LinkedHashSet(new ArrayList(StringUtils.getTrimmedStrings(text).filter(Boolean)));
  }

  static uriToString(uris: URI[] | null): string | null {
    return uris && StringUtils.join(',', uris);
  }

  static stringToURI(texts: string[] | null): URI[] | null {
    return (
      texts &&
      withComponent(
        texts.map((text) => URI.create(text)),
        URI,
      )
    );
  }

  static stringToPath(texts: string[] | null): Path[] | null {
    return (
      texts &&
      withComponent(
        texts.map((text) => new Path(text)),
        Path,
      )
    );
  }

  static format(pattern: string, ...values: unknown[]): string {
    return format(pattern, values);
  }

  static formatPercent(fraction: number, decimals: number): string {
    return format(`%.${decimals}f%%`, [fraction * 100]);
  }

  static limitDecimalTo2(value: number): string {
    return format('%.2f', [value]);
  }

  /** Such as `1.50 MB`. */
  static byteDesc(size: bigint | number): string {
    return TraditionalBinaryPrefix.long2String(size, 'B', 2);
  }

  static humanReadableInt(value: bigint | number): string {
    return TraditionalBinaryPrefix.long2String(value, '', 1);
  }

  /** Such as `2mins, 5sec`. */
  static formatTime(milliseconds: bigint | number): string {
    const seconds = Math.trunc(Number(milliseconds) / 1000);
    const hours = Math.trunc(seconds / 3600);
    const minutes = Math.trunc(seconds / 60) % 60;
    return `${hours ? `${hours}hrs, ` : ''}${minutes ? `${minutes}mins, ` : ''}${seconds % 60}sec`;
  }

  static formatTimeDiff(finish: bigint | number, start: bigint | number): string {
    return StringUtils.formatTime(Number(finish) - Number(start));
  }

  static byteToHexString(bytes: Uint8Array | number, start?: number, end?: number): string {
    const chosen = typeof bytes === 'number' ? Uint8Array.of(bytes) : bytes.subarray(start, end);
    return Array.from(chosen, (byte) => byte.toString(16).padStart(2, '0')).join('');
  }

  static hexStringToByte(digits: string): Uint8Array {
    return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  }

  static simpleHostname(host: string): string {
    return /^[\d.]+$/.test(host) ? host : host.split('.')[0];
  }

  static camelize(text: string): string {
    return text.toLowerCase().replace(/(?:^|_+)(.?)/g, (_, letter: string) => letter.toUpperCase());
  }

  static toLowerCase(text: string): string {
    return text.toLowerCase();
  }

  static toUpperCase(text: string): string {
    return text.toUpperCase();
  }

  static equalsIgnoreCase(left: string, right: string | null): boolean {
    return left.toLowerCase() === right?.toLowerCase();
  }

  static isAlpha(text: string | null): boolean {
    return text !== null && /^\p{L}*$/u.test(text);
  }

  static hasLength(text: string | null): boolean {
    return Boolean(text);
  }

  /** Takes a flag out of a list of arguments, and says whether it was there. */
  static popOption(name: string, args: List<string>): boolean {
    const index = optionIndex(name, args);
    if (index >= 0) args.remove(name);
    return index >= 0;
  }

  static popOptionWithArgument(name: string, args: List<string>): string | null {
    const index = optionIndex(name, args);
    if (index < 0) return null;
    if (index + 1 === args.size()) throw new IllegalArgumentException(`option ${name} requires 1 argument.`);
    const value = args.get(index + 1);
    args.subList(index, index + 2).clear();
    return value;
  }
}

function optionIndex(name: string, args: List<string>): number {
  const index = args.indexOf(name);
  const end = args.indexOf('--');
  return end >= 0 && end < index ? -1 : index;
}
