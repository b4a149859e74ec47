import { scanNumber } from './numbers.ts';
import { scanCharacter, scanString } from './quoted.ts';
import type { Scanner } from './Scanner.ts';
import { keywords, operators, wordLiterals, type LiteralToken, type Token } from './tokens.ts';

const blanks = /[ \t\f\r\n]*/y;
const restOfLine = /[^\r\n]*/y;
const word = /[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}\p{Cf}]*/uy;
const asciiWord = /[a-zA-Z_$][\w$]*(?![\w$\u0080-\uffff])/y;
const numberStart = /\.?\d/y;
const endOfFileMark = '\x1a';

/** Makes tokens one at a time, so that its errors and the parser's come out in the order in which javac gives them. */
export class Lexer {
  #start = 0;
  #isDeprecated = false;

  constructor(readonly scanner: Scanner) {}

  next(): Token {
    this.scanner.hasFailed = false;
    this.#isDeprecated = false;
    this.#skipBlanksAndComments();
    return this.scanner.hasFailed ? this.#token('error') : this.#scan();
  }

  #skipBlanksAndComments(): void {
    const { scanner } = this;
    for (;;) {
      scanner.take(blanks);
      this.#start = scanner.at;
      if (scanner.skip('//')) scanner.take(restOfLine);
      else if (!scanner.skip('/*') || !this.#skipComment()) return;
    }
  }

  #skipComment(): boolean {
    const { scanner } = this;
    const close = scanner.text.indexOf('*/', scanner.at);
    if (close < 0) {
      scanner.at = scanner.text.length;
      scanner.error(this.#start, 'unclosed comment');
      return false;
    }
    if (scanner.current === '*')
      this.#isDeprecated = /^[\s*]*@deprecated\b/m.test(scanner.text.slice(scanner.at, close));
    scanner.at = close + 2;
    return true;
  }

  #scan(): Token {
    const { scanner } = this;
    const { current } = scanner;
    if (current === '' || current === endOfFileMark) return this.#token('eof');
    if (current === '"') return this.#literal(scanString(scanner));
    if (current === "'") return this.#literal(scanCharacter(scanner));
    const name =
      scanner.take(asciiWord) ||
      (current > '\x7f' || /[\w$]/.test(current) ? scanner.take(word).replace(/\p{Cf}/gu, '') : '');
    if (name) return this.#word(name);
    numberStart.lastIndex = scanner.at;
    if (numberStart.test(scanner.text)) return this.#literal(scanNumber(scanner));
    return operators.has(current) ? this.#operator() : this.#illegalCharacter();
  }

  #word(name: string): Token {
    if (keywords.has(name)) return this.#token(name, name);
    const literal = wordLiterals.get(name);
    return literal ? this.#literal(literal) : this.#token('identifier', name);
  }

  #operator(): Token {
    const { scanner } = this;
    if (scanner.skip('...')) return this.#token('...');
    if (scanner.skip('..')) {
      scanner.error(scanner.at - 1, "illegal '.'");
      return this.#token('error');
    }
    let kind = scanner.text[scanner.at++];
    while (scanner.current && operators.has(kind + scanner.current)) kind += scanner.text[scanner.at++];
    return this.#token(kind);
  }

  #illegalCharacter(): Token {
    const { scanner } = this;
    const character = scanner.take(/[^]/uy);
    scanner.reportUndecodable(this.#start);
    const shown = character.replace(/[^!-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    scanner.error(this.#start, `illegal character: '${shown}'`);
    return this.#token('error');
  }

  #literal(literal: LiteralToken): Token {
    this.scanner.reportUndecodable(this.#start);
    return this.scanner.hasFailed ? this.#token('error') : this.#token('literal', '', literal);
  }

  #token(kind: string, name = '', literal?: LiteralToken): Token {
    const { scanner } = this;
    scanner.reportMalformedEscapes();
    const start = scanner.sourceOffset(this.#start);
    return { kind, start, end: scanner.sourceOffset(scanner.at), name, literal, isDeprecated: this.#isDeprecated };
  }
}
