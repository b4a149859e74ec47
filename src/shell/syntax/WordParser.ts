import { fromByteString } from '../text/byteStrings.ts';
import { decodeEscapes } from '../text/escapes.ts';
import type { Scanner } from './Scanner.ts';
import type { Assignment, List, Parameter, Part, Parts, Word } from './tree.ts';

/** How words reach the parser of commands, which calls them in turn. */
export interface Substitutions {
  /** Reads commands up to and including a closing parenthesis. */
  parenthesised(): List;
  backquoted(source: string): List;
}

/** Where a run of parts ends, and how it treats quotes. */
interface Context {
  /** Sticky. It is not tried inside `brackets`. */
  readonly end: RegExp;
  /** Inside double quotes a backslash escapes only these characters, and single quotes are text. */
  readonly escapable?: string;
  readonly doubleQuotesAreText?: boolean;
  readonly brackets?: '()' | '[]';
  /** Named in the error if the source ends first. */
  readonly closer?: string;
}

const WORD: Context = { end: /[ \t\n;&|()]|[<>](?!\()/y };
const REGULAR_EXPRESSION: Context = { end: /[ \t\n;&)]/y, brackets: '()' };
const DOUBLE_QUOTED: Context = { end: /"/y, escapable: '$`"\\', closer: '"' };
const DOCUMENT: Context = { end: /$/y, escapable: '$`\\', doubleQuotesAreText: true };
const SUBSCRIPT: Context = { end: /]/y, brackets: '[]', closer: ']' };
const ARITHMETIC: Context = { end: /[);]/y, escapable: '$`"\\', brackets: '()', closer: ')' };
const OPERAND: Context = { end: /}/y, closer: '}' };
const QUOTED_OPERAND: Context = { ...OPERAND, escapable: '$`"\\}' };

const NAME = /[A-Za-z_]\w*/y;
const BARE_PARAMETER = /[A-Za-z_]\w*|[\d@*#?$!-]/y;
const BRACED_PARAMETER = /[A-Za-z_]\w*|\d+|[@*#?$!-]/y;
const PARAMETER_OPERATOR = /:?[-=+?]|##?|%%?|\/[/#%]?|\^\^?|,,?|:|@[QULu](?=})/y;
const ASSIGNMENT_START = /[A-Za-z_]\w*(?:\[[^\]\n]*\]+)?\+?=/y;
/** Two parentheses open arithmetic unless the inner one closes alone, as in `$((cd x) | wc)`. */
const TWO_SUBSHELLS = /\(\([^()]*\)(?!\))/y;

export class WordParser {
  constructor(
    private readonly scanner: Scanner,
    private readonly substitutions: Substitutions,
  ) {}

  get atWord(): boolean {
    this.scanner.skipBlanks();
    return !this.scanner.atEnd && this.scanner.peek(WORD.end) === undefined;
  }

  word(): Word {
    if (!this.atWord) throw this.scanner.unexpected();
    return this.#word(WORD);
  }

  /** The right side of `=~`, where parentheses and bars need no quotes. */
  regularExpression(): Word {
    this.scanner.skipBlanks();
    return this.#word(REGULAR_EXPRESSION);
  }

  /** The whole source, as the body of a here-document. */
  document(): Word {
    return this.#word(DOCUMENT);
  }

  /** Takes the `((` that opens arithmetic, if it comes next. */
  opensArithmetic(): boolean {
    return !this.scanner.peek(TWO_SUBSHELLS) && this.scanner.take('((') !== undefined;
  }

  arithmetic(closer: '))' | ';'): Parts {
    const expression = this.#parts(ARITHMETIC);
    if (!this.scanner.take(closer)) throw this.scanner.unexpected();
    return expression;
  }

  /** @param skipLines Passes the line ends between the elements of an array. */
  assignment(skipLines: () => void): Assignment | undefined {
    const { scanner } = this;
    if (!scanner.peek(ASSIGNMENT_START)) return undefined;
    const name = scanner.take(NAME)!;
    const subscript = this.#subscript()?.parts;
    const appends = scanner.take(/\+?=/y) === '+=';
    if (!scanner.take('(')) return { name, subscript, appends, value: this.#parts(WORD) };
    const elements = [];
    for (skipLines(); !scanner.take(')'); skipLines()) {
      const key = scanner.peek(/\[[^\]\n]*\]=/y) ? this.#subscript()?.parts : undefined;
      if (key) scanner.take('=');
      elements.push({ key, value: key ? this.#word(WORD) : this.word() });
    }
    return { name, appends, value: [], elements };
  }

  #word(context: Context): Word {
    const start = this.scanner.position;
    return { parts: this.#parts(context), source: this.scanner.since(start) };
  }

  #parts(context: Context): Parts {
    const { scanner } = this;
    const { line } = scanner;
    const parts: Part[] = [];
    let openBrackets = 0;
    while (!scanner.atEnd && (openBrackets > 0 || scanner.peek(context.end) === undefined)) {
      if (scanner.next === context.brackets?.[0]) openBrackets++;
      if (scanner.next === context.brackets?.[1]) openBrackets--;
      for (const part of scanner.nested(() => this.#nextParts(context))) appendPart(parts, part);
    }
    if (scanner.atEnd && context.closer) throw scanner.unclosed(context.closer, line);
    return parts;
  }

  #nextParts(context: Context): Parts {
    const { scanner } = this;
    const quoted = context.escapable !== undefined;
    const character = scanner.takeCharacter();
    if (character === '\\') return this.#escaped(context);
    if (character === '$') return this.#afterDollar(quoted);
    if (character === '`') return [this.#backquoted(quoted)];
    if (character === '"' && !context.doubleQuotesAreText) return this.#doubleQuoted();
    if (character === "'" && !quoted) return [text(this.#upTo("'", /[^']*/y), true)];
    if ((character === '<' || character === '>') && context === WORD && scanner.take('(')) {
      return [{ kind: 'process', direction: character, body: this.substitutions.parenthesised() }];
    }
    return [text(character, quoted)];
  }

  #escaped({ escapable }: Context): Parts {
    const { scanner } = this;
    if (scanner.take('\n')) return [];
    const escapes = !scanner.atEnd && (escapable?.includes(scanner.next) ?? true);
    return [text(escapes ? scanner.takeCharacter() : '\\', true)];
  }

  #doubleQuoted(): Parts {
    const parts = this.#parts(DOUBLE_QUOTED);
    this.scanner.take('"');
    return parts.length > 0 ? parts : [text('', true)];
  }

  #backquoted(quoted: boolean): Part {
    const source = this.#upTo('`', /(?:[^`\\]|\\.)*/sy).replace(quoted ? /\\([$`\\"])/g : /\\([$`\\])/g, '$1');
    return { kind: 'command', body: this.substitutions.backquoted(source), quoted };
  }

  #upTo(closer: string, content: RegExp): string {
    const { line } = this.scanner;
    const taken = this.scanner.take(content)!;
    if (!this.scanner.take(closer)) throw this.scanner.unclosed(closer, line);
    return taken;
  }

  #afterDollar(quoted: boolean): Parts {
    const { scanner } = this;
    if (this.opensArithmetic()) return [{ kind: 'arithmetic', expression: this.arithmetic('))'), quoted }];
    if (scanner.next === '[') return [{ kind: 'arithmetic', expression: this.#subscript()!.parts, quoted }];
    if (scanner.take('(')) return [{ kind: 'command', body: this.substitutions.parenthesised(), quoted }];
    if (scanner.take('{')) return [this.#bracedParameter(quoted)];
    if (!quoted && scanner.take('"')) return this.#doubleQuoted();
    if (!quoted && scanner.take("'")) {
      return [text(fromByteString(decodeEscapes(this.#upTo("'", /(?:[^'\\]|\\.)*/sy), 'quote').bytes), true)];
    }
    const name = scanner.take(BARE_PARAMETER);
    return [name ? { kind: 'parameter', name, quoted, operands: [] } : text('$', quoted)];
  }

  #bracedParameter(quoted: boolean): Part {
    const { scanner } = this;
    const start = scanner.position;
    const prefix = scanner.take(/[#!](?=[\w@*#])/y) as Parameter['prefix'];
    const name = scanner.take(BRACED_PARAMETER);
    const subscript = this.#subscript();
    const operator = scanner.take(PARAMETER_OPERATOR);
    const operands = operator ? this.#operands(operator, quoted) : [];
    if (name && scanner.take('}')) return { kind: 'parameter', name, quoted, prefix, subscript, operator, operands };
    this.#parts(OPERAND);
    scanner.take('}');
    return { kind: 'malformed', source: `\${${scanner.since(start)}` };
  }

  #subscript(): Word | undefined {
    if (!this.scanner.take('[')) return undefined;
    const subscript = this.#word(SUBSCRIPT);
    this.scanner.take(']');
    return subscript;
  }

  #operands(operator: string, quoted: boolean): Parts[] {
    if (/[-=+?]/.test(operator)) return [this.#parts(quoted ? QUOTED_OPERAND : OPERAND)];
    if (operator !== ':' && !operator.startsWith('/')) return [this.#parts(OPERAND)];
    const first = this.#parts({ ...OPERAND, end: operator === ':' ? /[:}]/y : /[/}]/y });
    return this.scanner.take(operator[0]) ? [first, this.#parts(OPERAND)] : [first];
  }
}

const text = (content: string, quoted: boolean): Part => ({ kind: 'text', text: content, quoted });

/** Adds a part, joined to the last one where both are text of the same kind. */
export function appendPart(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  if (last?.kind === 'text' && part.kind === 'text' && last.quoted === part.quoted) {
    parts[parts.length - 1] = text(last.text + part.text, part.quoted);
  } else {
    parts.push(part);
  }
}
