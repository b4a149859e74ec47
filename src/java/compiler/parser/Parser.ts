import type { Log } from '../diagnostics/Log.ts';
import { Lexer } from '../lexer/Lexer.ts';
import { Scanner } from '../lexer/Scanner.ts';
import { primitiveKeywords, words, type Token } from '../lexer/tokens.ts';
import { errorType } from '../model/types.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { Erroneous, Expression, Node, NodeOf, Span } from '../syntax/tree.ts';

/** What the parser itself supplies of a node. */
type Fields<Kind extends Node['kind']> = Omit<NodeOf<Kind>, 'kind' | 'type' | 'symbol' | keyof Span>;

/** Stands for a name that is missing. */
export const missingName = '<error>';

const quotedInMessages = words('. , ; ( ) [ ] { }');
const nameLike = words('identifier _ assert enum');
const declarationStarts = 'public final abstract @ eof class interface enum';
const memberStarts = `${declarationStarts} { } private protected static transient native volatile synchronized strictfp < void ${[...primitiveKeywords].join(' ')}`;

/** The tokens at which parsing can go on after an error, for each place where it tries to. */
export const Resume = {
  atImport: words(`${declarationStarts} import`),
  atClass: words(declarationStarts),
  atBody: words(memberStarts),
  atMember: words(`${memberStarts} identifier _`),
  atStatement: words(`${memberStarts} identifier _ case default if for while do try switch return throw break continue
    else finally catch this super new assert`),
};

/** The token stream and the state of error recovery, shared by the functions that parse each construct. */
export class Parser {
  token: Token;
  previousEnd = 0;
  /** There, an arrow after a name does not make a lambda. */
  isInCaseLabel = false;
  readonly #lexer: Lexer;
  readonly #ahead: Token[] = [];
  /** The furthest token that has been found wrong. */
  #stuckAt = -1;
  #repeatedErrors = 0;

  constructor(
    readonly source: SourceFile,
    private readonly log: Log,
  ) {
    this.#lexer = new Lexer(new Scanner(source, log));
    this.token = this.#lexer.next();
  }

  /** Moves on, and returns the token that was current. */
  next(): Token {
    const { token } = this;
    this.previousEnd = token.end;
    this.token = this.#ahead.shift() ?? this.#lexer.next();
    this.#repeatedErrors = 0;
    return token;
  }

  peek(distance: number): Token {
    while (this.#ahead.length < distance) this.#ahead.push(this.#lexer.next());
    return distance === 0 ? this.token : this.#ahead[distance - 1];
  }

  at(kind: string, distance = 0): boolean {
    return this.peek(distance).kind === kind;
  }

  /** At an identifier, or at a keyword that once was one. */
  atName(distance = 0): boolean {
    return nameLike.has(this.peek(distance).kind);
  }

  /** At a contextual keyword such as `record`. */
  atWord(name: string, distance = 0): boolean {
    return this.at('identifier', distance) && this.peek(distance).name === name;
  }

  skip(kind: string): boolean {
    if (this.token.kind !== kind) return false;
    this.next();
    return true;
  }

  expect(kind: string): void {
    if (!this.skip(kind)) this.expected(quotedInMessages.has(kind) ? `'${kind}'` : kind);
  }

  /** Reports that something is missing after the previous token. */
  expected(what: string): void {
    this.markStuck();
    this.report(this.previousEnd, `${what} expected`);
  }

  name(): string {
    const { kind, start, name } = this.token;
    if (kind === 'identifier') return this.next().name;
    if (!this.atName() && kind !== 'this') {
      this.expected('<identifier>');
      return missingName;
    }
    this.error(start, keywordAsName(kind));
    this.next();
    return kind === '_' ? name : missingName;
  }

  /** One or more items with a separator between them. */
  separated<Item>(separator: string, parseItem: (parser: Parser) => Item): Item[] {
    const items = [parseItem(this)];
    while (this.skip(separator)) items.push(parseItem(this));
    return items;
  }

  /** Takes one `>` from a token such as `>>`, which closes two lists of type arguments. */
  splitToken(): void {
    const { kind, start } = this.token;
    this.previousEnd = start + 1;
    this.token = { ...this.token, kind: kind.slice(1), start: start + 1 };
  }

  /** Makes a node that ends with the previous token. */
  node<Kind extends Node['kind']>(kind: Kind, start: number, caret: number, fields: Fields<Kind>): NodeOf<Kind> {
    return makeNode(kind, { start, end: Math.max(start, this.previousEnd), caret }, fields);
  }

  /** An error that does not put the parser off its track. */
  error(place: number | Span, text: string): void {
    this.log.error(this.source, place, text);
  }

  /** A syntax error, which is left out if it is no further on than the previous one. */
  report(offset: number, text: string): void {
    const { scanner } = this.#lexer;
    if (offset > scanner.errorOffset) {
      this.error(offset, this.at('eof') ? 'reached end of file while parsing' : text);
      scanner.errorOffset = offset;
    }
    // No input may keep the parser at one token for ever.
    if (++this.#repeatedErrors > 50) this.next();
  }

  erroneous(offset: number, text: string, pieces: readonly Expression[] = []): Erroneous {
    this.markStuck(offset);
    this.report(offset, text);
    return this.node('Erroneous', pieces[0]?.start ?? offset, offset, { pieces });
  }

  markStuck(offset = this.token.start): void {
    this.#stuckAt = Math.max(this.#stuckAt, offset);
  }

  /** Whether the parser has not got past the latest error. */
  get isStuck(): boolean {
    return this.token.start <= this.#stuckAt;
  }

  /** Drops tokens up to one of `stops`, or to just after a semicolon. */
  resume(stops: ReadonlySet<string>): void {
    while (!this.skip(';') && !stops.has(this.token.kind)) this.next();
  }
}

export function makeNode<Kind extends Node['kind']>(kind: Kind, span: Span, fields: Fields<Kind>): NodeOf<Kind> {
  const { start, end, caret } = span;
  // The fields that are left out are those that attribution fills.
  return { kind, start, end, caret, type: errorType, ...fields } as unknown as NodeOf<Kind>;
}

function keywordAsName(keyword: string): string {
  if (keyword === 'this') {
    return "as of release 8, 'this' is allowed as the parameter name for the receiver type only\nwhich has to be the first parameter, and cannot be a lambda parameter";
  }
  const release = { assert: '1.4', enum: '5', _: '9' }[keyword];
  return `as of release ${release}, '${keyword}' is a keyword, and may not be used as an identifier`;
}
