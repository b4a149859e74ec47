import { parseCondition } from './conditions.ts';
import { Scanner, ShellSyntaxError } from './Scanner.ts';
import type { Assignment, Case, Command, Construct, If, List, Pipeline, Redirection, Statement, Word } from './tree.ts';
import { WordParser } from './WordParser.ts';

export const KEYWORDS: ReadonlySet<string> = new Set(
  'if then elif else fi for in while until do done case esac function time { } [[ ]] !'.split(' '),
);
const LIST_ENDS = new Set('then elif else fi do done esac } ) ;; ;& ;;&'.split(' '));
const DECLARATIONS = new Set(['export', 'local', 'declare', 'typeset', 'readonly']);
const REDIRECTION = /\d*(?:<<[<-]?|>>|>\||[<>]&|[<>](?!\())|&>>?/y;
const FUNCTION_HEAD = /[\w.:+-]+[ \t]*\(/y;

/** Where a word of a simple command begins, for repairing pasted text. */
export interface WordStart {
  readonly position: number;
  /** The command that it is an argument of. */
  readonly command?: string;
}

/** Reads bash, one line of commands at a time, since running a line can come before the next is known to be valid. */
export class Parser {
  /** As far as the source could be read. */
  readonly wordStarts: WordStart[] = [];
  /** The first here-document that the source ended in. */
  unendedDocument: { readonly delimiter: string; readonly line: number } | undefined;
  readonly #words: WordParser;
  #awaitingBodies: Redirection[] = [];

  constructor(readonly scanner: Scanner) {
    this.#words = new WordParser(scanner, {
      parenthesised: () => this.#parenthesised(),
      backquoted: (source) => this.#backquoted(source),
    });
  }

  /** The statements up to the next line end that is outside every construct. */
  line(): List {
    const { scanner } = this;
    const statements: Statement[] = [];
    while (scanner.token !== '') statements.push(this.#statement());
    this.#endLine();
    return statements;
  }

  all(): List {
    const lines: List[] = [];
    while (!this.scanner.atEnd) lines.push(this.line());
    return lines.flat();
  }

  #backquoted(source: string): List {
    try {
      return new Parser(new Scanner(source, 0, this.scanner.line)).all();
    } catch (error) {
      // The backquotes are closed, so no further line can complete what is in them.
      throw error instanceof ShellSyntaxError ? this.scanner.error(error.message) : error;
    }
  }

  #parenthesised(): List {
    const body = this.#optionalList();
    if (this.scanner.atEnd) throw this.scanner.unclosed(')', this.scanner.line);
    this.scanner.expect(')');
    return body;
  }

  #optionalList(): List {
    const statements: Statement[] = [];
    for (this.#skipLines(); !this.scanner.atEnd && !LIST_ENDS.has(this.scanner.token); this.#skipLines()) {
      statements.push(this.#statement());
    }
    return statements;
  }

  #list(closer?: string): List {
    const statements = this.#optionalList();
    if (statements.length === 0) throw this.scanner.unexpected();
    if (closer) this.scanner.expect(closer);
    return statements;
  }

  #statement(): Statement {
    const { scanner } = this;
    const start = scanner.position;
    const pipelines = [this.#pipeline()];
    for (let after; (after = scanner.accept('&&', '||'));) {
      this.#skipLines();
      pipelines.push({ ...this.#pipeline(), after });
    }
    const source = scanner.since(start).trim();
    const separator = scanner.accept(';', '&');
    if (!separator && scanner.token !== '' && !LIST_ENDS.has(scanner.token)) throw scanner.unexpected();
    return { pipelines, inBackground: separator === '&', source };
  }

  #pipeline(): Pipeline {
    const { scanner } = this;
    const timed = scanner.accept('time') !== undefined;
    if (timed && scanner.token === '') return { commands: [], negated: false, timed };
    let negated = false;
    while (scanner.accept('!')) negated = !negated;
    const commands = [this.#command()];
    for (let pipe; (pipe = scanner.accept('|', '|&'));) {
      if (pipe === '|&') commands.push(withErrorsToOutput(commands.pop()!));
      this.#skipLines();
      commands.push(this.#command());
    }
    return { commands, negated, timed };
  }

  #command(): Command {
    this.scanner.skipBlanks();
    const { line } = this.scanner;
    const redirections: Redirection[] = [];
    const construct = this.scanner.nested(() => this.#compound() ?? this.#simple(redirections));
    while (this.#takeRedirection(redirections));
    return { ...construct, redirections, line };
  }

  #compound(): Construct | undefined {
    const { scanner } = this;
    const start = scanner.position;
    if (this.#words.opensArithmetic()) return { kind: 'arithmetic', expression: this.#words.arithmetic('))') };
    const keyword = scanner.accept('(', '{', '[[', 'if', 'for', 'while', 'until', 'case', 'function');
    switch (keyword) {
      case '(':
        return { kind: 'subshell', body: this.#list(')') };
      case '{':
        return { kind: 'group', body: this.#list('}') };
      case '[[':
        return { kind: 'condition', condition: parseCondition(scanner, this.#words) };
      case 'if':
        return this.#if();
      case 'for':
        return this.#for();
      case 'while':
      case 'until':
        return { kind: keyword, test: this.#list('do'), body: this.#list('done') };
      case 'case':
        return this.#case();
      default:
        return keyword || scanner.peek(FUNCTION_HEAD) ? this.#function(start) : undefined;
    }
  }

  #if(): If {
    const branches: If['branches'][number][] = [];
    do branches.push({ test: this.#list('then'), body: this.#list() });
    while (this.scanner.accept('elif'));
    if (this.scanner.accept('else')) branches.push({ body: this.#list() });
    this.scanner.expect('fi');
    return { kind: 'if', branches };
  }

  #for(): Construct {
    const { scanner } = this;
    scanner.skipBlanks();
    if (scanner.take('((')) {
      const [start, test, step] = ([';', ';', '))'] as const).map((closer) => this.#words.arithmetic(closer));
      return { kind: 'counting', start, test, step, body: this.#loopBody() };
    }
    const name = this.#words.word().source;
    this.#skipLines();
    if (!scanner.accept('in')) return { kind: 'for', name, body: this.#loopBody() };
    const words: Word[] = [];
    while (this.#words.atWord) words.push(this.#words.word());
    return { kind: 'for', name, words, body: this.#loopBody() };
  }

  #loopBody(): List {
    this.scanner.accept(';');
    this.#skipLines();
    if (this.scanner.accept('{')) return this.#list('}');
    this.scanner.expect('do');
    return this.#list('done');
  }

  #case(): Case {
    const { scanner } = this;
    const subject = this.#words.word();
    const clauses: Case['clauses'][number][] = [];
    this.#skipLines();
    scanner.expect('in');
    for (this.#skipLines(); !scanner.accept('esac'); this.#skipLines()) {
      scanner.accept('(');
      const patterns = [this.#words.word()];
      while (scanner.accept('|')) patterns.push(this.#words.word());
      scanner.expect(')');
      const body = this.#optionalList();
      const ending = scanner.accept(';;', ';&', ';;&');
      if (!ending && scanner.token !== 'esac') throw scanner.unexpected();
      clauses.push({ patterns, body, ending: ending ?? ';;' });
    }
    return { kind: 'case', subject, clauses };
  }

  #function(start: number): Construct {
    const { scanner } = this;
    const name = this.#words.word().source;
    if (scanner.accept('(')) scanner.expect(')');
    this.#skipLines();
    if (!/^(?:[{(]|\[\[|if|for|while|until|case)$/.test(scanner.token)) throw scanner.unexpected();
    return { kind: 'function', name, body: this.#command(), source: scanner.since(start).trim() };
  }

  #simple(redirections: Redirection[]): Construct {
    const { scanner } = this;
    const assignments: Assignment[] = [];
    const words: Word[] = [];
    if (LIST_ENDS.has(scanner.token)) throw scanner.unexpected();
    for (;;) {
      if (this.#takeRedirection(redirections)) continue;
      if (!this.#words.atWord) break;
      const { position } = scanner;
      const command = words.at(0)?.source;
      this.wordStarts.push({ position, command });
      const mayAssign = command === undefined || DECLARATIONS.has(command);
      const assignment = mayAssign ? this.#words.assignment(() => this.#skipLines()) : undefined;
      if (!assignment) words.push(this.#words.word());
      else if (command) words.push({ parts: [], source: scanner.since(position), assignment });
      else assignments.push(assignment);
    }
    if (words.length + assignments.length + redirections.length === 0) throw scanner.unexpected();
    return { kind: 'simple', assignments, words };
  }

  #takeRedirection(redirections: Redirection[]): boolean {
    const { scanner } = this;
    scanner.skipBlanks();
    const taken = scanner.take(REDIRECTION);
    if (!taken) return false;
    const operator = taken.replace(/^\d+/, '');
    scanner.skipBlanks();
    if (scanner.atEnd) throw scanner.error("syntax error near unexpected token `newline'");
    this.wordStarts.push({ position: scanner.position });
    const descriptor = taken === operator ? undefined : Number.parseInt(taken);
    const redirection = { descriptor, operator, target: this.#words.word() };
    if (operator === '<<' || operator === '<<-') this.#awaitingBodies.push(redirection);
    redirections.push(redirection);
    return true;
  }

  #skipLines(): void {
    while (this.scanner.token === '' && !this.scanner.atEnd) this.#endLine();
  }

  #endLine(): void {
    const { line } = this.scanner;
    this.scanner.take('\n');
    for (const redirection of this.#awaitingBodies.splice(0)) redirection.target = this.#document(redirection, line);
  }

  #document({ operator, target }: Redirection, line: number): Word {
    const { scanner } = this;
    const delimiter = target.source.replace(/['"\\]/g, '');
    let source = '';
    for (;;) {
      if (scanner.atEnd) {
        this.unendedDocument ??= { delimiter, line };
        break;
      }
      if (operator === '<<-') scanner.take(/\t*/y);
      const text = scanner.take(/[^\n]*/y);
      scanner.take('\n');
      if (text === delimiter) break;
      source += `${text}\n`;
    }
    if (delimiter !== target.source) return { parts: [{ kind: 'text', text: source, quoted: true }], source };
    return this.#expandableDocument(source, line + 1);
  }

  #expandableDocument(source: string, line: number): Word {
    try {
      return new Parser(new Scanner(source, 0, line)).#words.document();
    } catch (error) {
      if (!(error instanceof ShellSyntaxError)) throw error;
      return { parts: [{ kind: 'malformed', source }], source };
    }
  }
}

function withErrorsToOutput(command: Command): Command {
  const target: Word = { parts: [{ kind: 'text', text: '1', quoted: false }], source: '1' };
  return { ...command, redirections: [...command.redirections, { descriptor: 2, operator: '>&', target }] };
}

/** Whether a terminal should ask for another line before it runs these, each ended by a newline. */
export function needsMoreInput(source: string): boolean {
  const parser = new Parser(new Scanner(source));
  try {
    parser.all();
  } catch (error) {
    if (error instanceof ShellSyntaxError) return error.incomplete;
    throw error;
  }
  return parser.unendedDocument !== undefined || /(?:^|\n)(?![ \t]*#)[^\n]*(?<!\\)(?:\\\\)*\\\n$/.test(source);
}
