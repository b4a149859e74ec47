const DEEPEST_NESTING = 200;
const TOKEN = /;;&|;;|;&|&&|\|\||\|&|&>>?|<<[<-]?|>>|[<>]&|[;&|()<>]|[^ \t\n;&|()<>]+/y;
const BLANKS = /(?:[ \t]|\\\n)*(?:#[^\n]*)?/y;

export class ShellSyntaxError extends Error {
  /**
   * @param incomplete More input could make it valid, so a terminal asks for another line.
   * @param sourceLine Scripts show it below the message.
   */
  constructor(
    message: string,
    readonly line: number,
    readonly incomplete: boolean,
    readonly sourceLine?: string,
  ) {
    super(message);
  }
}

/** A position in shell source. What a token is depends on where it stands, so the parsers read characters. */
export class Scanner {
  #depth = 0;
  #countedTo: number;
  #line: number;

  constructor(
    public source: string,
    public position = 0,
    line = 1,
  ) {
    this.#countedTo = position;
    this.#line = line;
  }

  get atEnd(): boolean {
    return this.position >= this.source.length;
  }

  /** Empty at the end. */
  get next(): string {
    return this.source.charAt(this.position);
  }

  get line(): number {
    this.#countLines();
    return this.#line;
  }

  /** The operator or plain word that comes next, after any blanks. Empty at the end of a line. */
  get token(): string {
    this.skipBlanks();
    return this.peek(TOKEN) ?? '';
  }

  /** @param pattern A string, or a sticky expression. */
  peek(pattern: string | RegExp): string | undefined {
    if (typeof pattern === 'string') return this.source.startsWith(pattern, this.position) ? pattern : undefined;
    pattern.lastIndex = this.position;
    return pattern.exec(this.source)?.[0];
  }

  take(pattern: string | RegExp): string | undefined {
    const text = this.peek(pattern);
    this.position += text?.length ?? 0;
    return text;
  }

  takeCharacter(): string {
    return this.atEnd ? '' : this.source[this.position++];
  }

  /** Takes the next token if it is one of these. */
  accept<Token extends string>(...tokens: Token[]): Token | undefined {
    const token = this.token as Token;
    if (!tokens.includes(token)) return undefined;
    this.position += token.length;
    return token;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected();
  }

  skipBlanks(): void {
    this.take(BLANKS);
  }

  /** Goes back to read again from a source that differs only after that position. */
  rewind(position: number, source: string): void {
    this.position = position;
    this.#countLines();
    this.#depth = 0;
    this.source = source;
  }

  since(start: number): string {
    return this.source.slice(start, this.position);
  }

  /** Keeps absurd nesting from overflowing the stack. */
  nested<Result>(parse: () => Result): Result {
    if (++this.#depth > DEEPEST_NESTING) throw this.error('syntax error: nested too deeply');
    const result = parse();
    this.#depth--;
    return result;
  }

  error(message: string): ShellSyntaxError {
    return new ShellSyntaxError(message, this.line, false);
  }

  unexpected(): ShellSyntaxError {
    const token = this.token || 'newline';
    if (this.atEnd) return new ShellSyntaxError('syntax error: unexpected end of file', this.line, true);
    const start = this.source.slice(0, this.position).lastIndexOf('\n') + 1;
    const [sourceLine] = this.source.slice(start).split('\n', 1);
    return new ShellSyntaxError(`syntax error near unexpected token \`${token}'`, this.line, false, sourceLine);
  }

  unclosed(closer: string, line: number): ShellSyntaxError {
    return new ShellSyntaxError(`unexpected EOF while looking for matching \`${closer}'`, line, true);
  }

  #countLines(): void {
    while (this.#countedTo < this.position) if (this.source[this.#countedTo++] === '\n') this.#line++;
    while (this.#countedTo > this.position) if (this.source[--this.#countedTo] === '\n') this.#line--;
  }
}
