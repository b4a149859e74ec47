import { defineClass } from '../../runtime/classes.ts';
import type { File } from '../io/File.ts';
import { FileInputStream } from '../io/FileInputStream.ts';
import { InputStream } from '../io/InputStream.ts';
import { Closeable } from '../io/interfaces.ts';
import { Reader, readText } from '../io/Reader.ts';
import { InputStreamReader, StringReader } from '../io/readers.ts';
import { TextWindow } from '../io/TextWindow.ts';
import { IllegalStateException, NumberFormatException } from '../lang/exceptions.ts';
import { parseInt, parseLong } from '../lang/parseIntegral.ts';
import type { CharsetChoice } from '../nio/charset/Charset.ts';
import { openForReading } from '../nio/file/access.ts';
import { Path } from '../nio/file/Path.ts';
import { InputMismatchException, NoSuchElementException } from './exceptions.ts';
import { JavaIterator } from './JavaIterator.ts';
import { streamOf } from './onDemand.ts';
import { Pattern } from './regex/Pattern.ts';
import {
  bigDecimal,
  decimal,
  findDelimited,
  findWord,
  matching,
  parseBigInteger,
  parseByte,
  type Parser,
  parseShort,
  patternOf,
  type Span,
  truth,
  whole,
} from './scanning.ts';
import type { Stream } from './stream/Stream.ts';

type Source = string | InputStream | Reader | File | Path;

const LINE_END = /[\n\r\u0085\u2028\u2029]/g;

function readerOf(source: Source, charset?: CharsetChoice): Reader {
  if (source instanceof Reader) return source;
  if (typeof source === 'string') return new StringReader(source);
  if (source instanceof InputStream) return new InputStreamReader(source, charset);
  return new InputStreamReader(source instanceof Path ? openForReading(source) : new FileInputStream(source), charset);
}

/** Reads words, numbers and lines from a text, a file or standard input. */
export class Scanner extends JavaIterator<string> {
  static {
    defineClass(this, 'java.util.Scanner', [Closeable]);
  }

  readonly #reader: Reader;
  readonly #input: TextWindow;
  /** Undefined stands for white space, which needs no general search. */
  #delimiter: Pattern | undefined;
  #radix = 10;

  constructor(source: Source, charset?: CharsetChoice) {
    super();
    this.#reader = readerOf(source, charset);
    this.#input = new TextWindow(() => this.#reader[readText]());
  }

  useDelimiter(pattern: Pattern | string): this {
    this.#delimiter = patternOf(pattern);
    return this;
  }

  delimiter(): Pattern {
    return this.#delimiter ?? Pattern.compile(String.raw`\p{javaWhitespace}+`);
  }

  useRadix(radix: number): this {
    this.#radix = radix;
    return this;
  }

  radix(): number {
    return this.#radix;
  }

  /** Numbers are always read the English way. */
  useLocale(_locale: unknown): this {
    return this;
  }

  reset(): this {
    this.#delimiter = undefined;
    return this.useRadix(10);
  }

  hasNext(pattern?: Pattern | string): boolean {
    return this.#has(matching(pattern));
  }

  next(pattern?: Pattern | string): string {
    return this.#take(matching(pattern));
  }

  hasNextInt(radix = this.#radix): boolean {
    return this.#has(whole(parseInt, radix));
  }

  nextInt(radix = this.#radix): number {
    return this.#take(whole(parseInt, radix));
  }

  hasNextLong(radix = this.#radix): boolean {
    return this.#has(whole(parseLong, radix));
  }

  nextLong(radix = this.#radix): bigint {
    return this.#take(whole(parseLong, radix));
  }

  hasNextShort(radix = this.#radix): boolean {
    return this.#has(whole(parseShort, radix));
  }

  nextShort(radix = this.#radix): number {
    return this.#take(whole(parseShort, radix));
  }

  hasNextByte(radix = this.#radix): boolean {
    return this.#has(whole(parseByte, radix));
  }

  nextByte(radix = this.#radix): number {
    return this.#take(whole(parseByte, radix));
  }

  hasNextDouble(): boolean {
    return this.#has(decimal);
  }

  nextDouble(): number {
    return this.#take(decimal);
  }

  hasNextFloat(): boolean {
    return this.#has(decimal);
  }

  nextFloat(): number {
    return Math.fround(this.#take(decimal));
  }

  hasNextBigInteger(radix = this.#radix): boolean {
    return this.#has(whole(parseBigInteger, radix));
  }

  nextBigInteger(radix = this.#radix): unknown {
    return this.#take(whole(parseBigInteger, radix));
  }

  hasNextBigDecimal(): boolean {
    return this.#has(bigDecimal);
  }

  nextBigDecimal(): unknown {
    return this.#take(bigDecimal);
  }

  hasNextBoolean(): boolean {
    return this.#has(truth);
  }

  nextBoolean(): boolean {
    return this.#take(truth);
  }

  hasNextLine(): boolean {
    return this.#open().hasMore();
  }

  /** The rest of the current line, which is empty after `nextInt` has read the last word on it. */
  nextLine(): string {
    if (!this.hasNextLine()) throw new NoSuchElementException('No line found');
    return this.#input.takeLine(LINE_END);
  }

  findInLine(pattern: Pattern | string): string | null {
    const length = this.#open().distanceTo(LINE_END);
    const matcher = patternOf(pattern).matcher(this.#peek({ start: 0, end: length < 0 ? Infinity : length }));
    if (!matcher.find()) return null;
    this.#input.position += matcher.end();
    return matcher.group();
  }

  skip(pattern: Pattern | string): this {
    this.#open().hasMore();
    const matcher = patternOf(pattern).matcher(this.#peek({ start: 0, end: Infinity }));
    if (!matcher.lookingAt()) throw new NoSuchElementException();
    this.#input.position += matcher.end();
    return this;
  }

  tokens(): Stream<string> {
    return streamOf(this.#remainingTokens());
  }

  close(): void {
    this.#input.isClosed = true;
    this.#reader.close();
  }

  *#remainingTokens(): Generator<string> {
    while (this.hasNext()) yield this.next();
  }

  #open(): TextWindow {
    if (this.#input.isClosed) throw new IllegalStateException('Scanner closed');
    return this.#input;
  }

  #peek({ start, end }: Span): string {
    const { text, position } = this.#input;
    return text.slice(position + start, position + end);
  }

  #has(parse: Parser<unknown>): boolean {
    const span = this.#findToken();
    try {
      return span !== undefined && parse(this.#peek(span)) !== undefined;
    } catch (error) {
      if (error instanceof NumberFormatException) return false;
      throw error;
    }
  }

  /** A token that does not fit stays in the input, though the delimiters before it go. */
  #take<Value>(parse: Parser<Value>): Value {
    const span = this.#findToken();
    if (!span) throw new NoSuchElementException();
    const token = this.#peek(span);
    this.#input.position += span.start;
    let value: Value | undefined;
    try {
      value = parse(token);
    } catch (error) {
      throw error instanceof NumberFormatException ? new InputMismatchException(error.getMessage()) : error;
    }
    if (value === undefined) throw new InputMismatchException();
    this.#input.position += token.length;
    return value;
  }

  #findToken(): Span | undefined {
    return this.#delimiter ? findDelimited(this.#open(), this.#delimiter) : findWord(this.#open());
  }
}
