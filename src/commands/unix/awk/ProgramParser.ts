import type { ByteString } from '../../../shell/text/byteStrings.ts';
import { ExpressionParser } from './ExpressionParser.ts';
import { Tokens } from './Tokens.ts';
import type { Expression, Program, Rule, Statement } from './tree.ts';

const STATEMENT_END = /^[;\n}]?$/;

export class ProgramParser {
  readonly #tokens: Tokens;
  readonly #expressions: ExpressionParser;

  constructor(source: ByteString) {
    this.#tokens = new Tokens(`${source}\n`);
    this.#expressions = new ExpressionParser(this.#tokens);
  }

  parse(): Program {
    const tokens = this.#tokens;
    const program: Program = { begin: [], rules: [], end: [], functions: new Map() };
    for (this.#skipEnds(); tokens.next !== ''; this.#skipEnds()) {
      if (tokens.next === '}') throw tokens.error("extra '}'");
      if (tokens.accept('BEGIN')) program.begin.push(this.#block());
      else if (tokens.accept('END')) program.end.push(this.#block());
      else if (tokens.accept('function'))
        program.functions.set(tokens.name(), { parameters: this.#parameters(), body: this.#block() });
      else program.rules.push(this.#rule());
    }
    return program;
  }

  #skipEnds(): void {
    while (this.#tokens.accept(';', '\n'));
  }

  #parameters(): string[] {
    const tokens = this.#tokens;
    const names: string[] = [];
    for (tokens.expect('('); !tokens.accept(')'); tokens.skipLines()) {
      names.push(tokens.name());
      tokens.accept(',');
    }
    tokens.skipLines();
    return names;
  }

  #rule(): Rule {
    const tokens = this.#tokens;
    const pattern = tokens.next === '{' ? undefined : this.#expressions.expression();
    const until = tokens.accept(',') ? this.#expressions.expression() : undefined;
    if (tokens.next === '{') return { pattern, until, action: this.#block() };
    if (!STATEMENT_END.test(tokens.next)) throw tokens.unexpected();
    return { pattern, until, action: { kind: 'print', args: [] } };
  }

  #block(): Statement {
    const tokens = this.#tokens;
    const body: Statement[] = [];
    tokens.expect('{');
    for (this.#skipEnds(); tokens.next !== '}' && tokens.next !== ''; this.#skipEnds()) body.push(this.#statement());
    tokens.expect('}');
    return { kind: 'block', body };
  }

  #statement(): Statement {
    const tokens = this.#tokens;
    tokens.skipLines();
    if (tokens.next === '{') return this.#block();
    if (tokens.accept(';')) return { kind: 'block', body: [] };
    if (tokens.accept('if')) return this.#if();
    if (tokens.accept('for')) return this.#for();
    if (tokens.accept('while')) return { kind: 'loop', test: this.#condition(), body: this.#statement() };
    const statement = this.#simple();
    if (!STATEMENT_END.test(tokens.next)) throw tokens.unexpected();
    return statement;
  }

  #condition(): Expression {
    this.#tokens.expect('(');
    const test = this.#expressions.expression();
    this.#tokens.expect(')');
    return test;
  }

  #if(): Statement {
    const [test, ifTrue] = [this.#condition(), this.#statement()];
    this.#skipEnds();
    return { kind: 'if', test, ifTrue, ifFalse: this.#tokens.accept('else') ? this.#statement() : undefined };
  }

  #for(): Statement {
    const tokens = this.#tokens;
    tokens.expect('(');
    if (tokens.continuesWith(/\s*\w+\s+in\s+\w+\s*\)/y)) {
      const [name, , array] = [tokens.name(), tokens.take(), tokens.name(), tokens.take()];
      return { kind: 'forIn', place: { kind: 'variable', name }, array, body: this.#statement() };
    }
    const [start, test, step] = [';', ';', ')'].map((closer) => {
      tokens.skipLines();
      return this.#expressions.enclosed(closer).at(0);
    });
    return { kind: 'loop', start, test, step, body: this.#statement() };
  }

  #simple(): Statement {
    const tokens = this.#tokens;
    const expressions = this.#expressions;
    const kind = tokens.next;
    switch (kind) {
      case 'print':
      case 'printf': {
        tokens.take();
        const args = STATEMENT_END.test(tokens.next) || /^[>|]/.test(tokens.next) ? [] : expressions.printArguments();
        const operator = tokens.accept('>', '>>', '|');
        return { kind, args, to: operator ? { operator, name: expressions.concatenation() } : undefined };
      }
      case 'do': {
        tokens.take();
        const body = this.#statement();
        this.#skipEnds();
        tokens.expect('while');
        return { kind: 'loop', body, test: this.#condition(), testsLast: true };
      }
      case 'delete':
        tokens.take();
        return { kind, array: tokens.name(), subscripts: tokens.accept('[') ? expressions.enclosed(']') : undefined };
      case 'exit':
      case 'return':
        tokens.take();
        return { kind, value: STATEMENT_END.test(tokens.next) ? undefined : expressions.expression() };
      case 'break':
      case 'continue':
      case 'next':
      case 'nextfile':
        tokens.take();
        return { kind };
      default:
        return { kind: 'expression', expression: expressions.expression() };
    }
  }
}
