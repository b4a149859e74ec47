import { Scanner } from '../../../shell/syntax/Scanner.ts';
import type { ByteString } from '../../../shell/text/byteStrings.ts';
import { decodeEscape } from '../../../shell/text/escapes.ts';
import { Failure } from '../toolkit/failures.ts';

const BLANKS = /(?:[ \t\r]|\\\r?\n)*(?:#.*)?/y;
const TOKEN =
  /[A-Za-z_]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|"(?:\\.|[^"\\\n])*"|\+\+|--|&&|\|\||>>|!~|\*\*=?|[-+*/%^<>=!]=?|./sy;
const REGEX = /\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\n])*\]|[^/\n])*\//y;
const KEYWORDS = new Set(
  'BEGIN END break continue delete do else exit for function getline if in next nextfile print printf return while'.split(
    ' ',
  ),
);

export const isName = (token: string): boolean => /^[A-Za-z_]/.test(token) && !KEYWORDS.has(token);

export const unescapeString = (text: ByteString): ByteString =>
  text.replace(/\\([0-7]{1,3}|x[\da-fA-F]{1,2}|[abfnrtv\\"/])|\\\n/g, (_, escape?: string) =>
    escape ? decodeEscape(escape) : '',
  );

/** Tokens are cut on demand, since only the parser knows whether a slash divides or opens an expression. */
export class Tokens {
  readonly #scanner: Scanner;

  constructor(source: ByteString) {
    this.#scanner = new Scanner(source);
  }

  /** Empty at the end. */
  get next(): string {
    this.#scanner.take(BLANKS);
    return this.#scanner.peek(TOKEN) ?? '';
  }

  /** Whether the source goes on with this, blanks included. */
  continuesWith(pattern: string | RegExp): boolean {
    return this.#scanner.peek(pattern) !== undefined;
  }

  take(): string {
    return this.#scanner.take(this.next)!;
  }

  accept(...tokens: string[]): string | undefined {
    return tokens.includes(this.next) ? this.take() : undefined;
  }

  expect(token: string): void {
    if (this.accept(token)) return;
    const atEnd = /^[\n}]?$/.test(this.next) && /[)}]/.test(token);
    throw atEnd ? this.error(`missing ${token} near ${this.#spelled()}`) : this.unexpected();
  }

  name(): string {
    if (!isName(this.next)) throw this.unexpected();
    return this.take();
  }

  regex(): ByteString {
    const literal = this.#scanner.take(REGEX);
    if (!literal) throw this.error(`runaway regular expression ${this.#scanner.peek(/.{0,11}/y)} ...`);
    return literal.slice(1, -1);
  }

  skipLines(): void {
    while (this.accept('\n'));
  }

  error(message: string): Failure {
    return new Failure(`line ${this.#scanner.line}: ${message}`);
  }

  unexpected(): Failure {
    if (this.next === '"') return this.error(`runaway string constant ${this.#scanner.peek(/.{0,11}/y)} ...`);
    return this.error(`syntax error at or near ${this.#spelled()}`);
  }

  #spelled(): string {
    return { '': 'end of file', '\n': 'end of line' }[this.next] ?? this.next;
  }
}
