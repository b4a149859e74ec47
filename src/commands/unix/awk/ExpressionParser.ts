import { BUILTIN_ARITIES } from './functions.ts';
import { isName, type Tokens, unescapeString } from './Tokens.ts';
import { type Expression, isPlace, type Place, type Redirect } from './tree.ts';

const ONE: Expression = { kind: 'constant', value: 1 };

/** One method for each level of precedence, from the loosest. */
export class ExpressionParser {
  /** Among the arguments of `print`, outside parentheses, `>` and `|` redirect. */
  #printing = false;

  constructor(private readonly tokens: Tokens) {}

  printArguments(): readonly Expression[] {
    const items = this.#whilePrinting(true, () => this.#list());
    return items.length === 1 && items[0].kind === 'list' ? items[0].items : items;
  }

  /** Reads up to and including the closer. */
  enclosed(closer: string): Expression[] {
    const items = this.tokens.next === closer ? [] : this.#whilePrinting(false, () => this.#list());
    this.tokens.expect(closer);
    return items;
  }

  expression(): Expression {
    const { tokens } = this;
    const test = this.#chain(['||'], () => this.#chain(['&&'], () => this.#membership()));
    if (!tokens.accept('?')) return test;
    const ifTrue = this.expression();
    tokens.expect(':');
    return { kind: 'choice', test, ifTrue, ifFalse: this.expression() };
  }

  concatenation(): Expression {
    const sum = (): Expression => this.#chain(['+', '-'], () => this.#chain(['*', '/', '%'], () => this.#unary()));
    let left = sum();
    while (isName(this.tokens.next) || /^(?:[\d$(]|[".].|\+\+|--)/.test(this.tokens.next)) {
      left = { kind: 'binary', operator: ' ', left, right: sum() };
    }
    return left;
  }

  #whilePrinting<Result>(printing: boolean, parse: () => Result): Result {
    const outer = this.#printing;
    this.#printing = printing;
    const result = parse();
    this.#printing = outer;
    return result;
  }

  #list(): Expression[] {
    const items = [this.expression()];
    while (this.tokens.accept(',')) {
      this.tokens.skipLines();
      items.push(this.expression());
    }
    return items;
  }

  #chain(operators: string[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator; (operator = this.tokens.accept(...operators));) {
      if (operator === '&&' || operator === '||') this.tokens.skipLines();
      left = { kind: 'binary', operator, left, right: operand() };
    }
    return left;
  }

  #membership(): Expression {
    const comparisons = ['<', '<=', '==', '!=', '>=', ...(this.#printing ? [] : ['>'])];
    const left = this.#chain(['~', '!~'], () => this.#chain(comparisons, () => this.#piped()));
    if (!this.tokens.accept('in')) return left;
    return { kind: 'in', subscripts: left.kind === 'list' ? left.items : [left], array: this.tokens.name() };
  }

  #piped(): Expression {
    const name = this.concatenation();
    if (this.#printing || !this.tokens.accept('|')) return name;
    this.tokens.expect('getline');
    return this.#getline({ operator: '|', name });
  }

  #unary(): Expression {
    const operator = this.tokens.accept('!', '-', '+');
    if (operator) return { kind: 'unary', operator, operand: this.#unary() };
    const left = this.#change();
    return this.tokens.accept('^', '**') ? { kind: 'binary', operator: '^', left, right: this.#unary() } : left;
  }

  /** Increments and assignments, which need a place. */
  #change(): Expression {
    const { tokens } = this;
    const prefix = tokens.accept('++', '--');
    if (prefix) return { kind: 'assign', operator: prefix[0], place: this.#place(), value: ONE };
    const place = this.#primary();
    if (!isPlace(place)) return place;
    const postfix = tokens.accept('++', '--');
    if (postfix) return { kind: 'postfix', place, step: postfix === '++' ? 1 : -1 };
    const operator = tokens.accept('=', '+=', '-=', '*=', '/=', '%=', '^=')?.slice(0, -1);
    return operator === undefined ? place : { kind: 'assign', operator, place, value: this.expression() };
  }

  #place(): Place {
    const place = this.#primary();
    if (!isPlace(place)) throw this.tokens.unexpected();
    return place;
  }

  #primary(): Expression {
    const { tokens } = this;
    const { next } = tokens;
    if (/^\.?\d/.test(next)) return { kind: 'constant', value: Number(tokens.take()) };
    if (/^"./.test(next)) return { kind: 'constant', value: unescapeString(tokens.take().slice(1, -1)) };
    if (next.startsWith('/')) return { kind: 'regex', pattern: tokens.regex() };
    if (tokens.accept('$'))
      return { kind: 'field', index: /^[-+]/.test(tokens.next) ? this.#unary() : this.#primary() };
    if (tokens.accept('getline')) return this.#getline();
    if (tokens.accept('(')) {
      if (tokens.next === ')') throw tokens.unexpected();
      return { kind: 'list', items: this.enclosed(')') };
    }
    const name = tokens.name();
    if (BUILTIN_ARITIES.has(name) || tokens.continuesWith('(')) return this.#call(name);
    return tokens.accept('[')
      ? { kind: 'element', array: name, subscripts: this.enclosed(']') }
      : { kind: 'variable', name };
  }

  #call(name: string): Expression {
    const { tokens } = this;
    if (name === 'length' && tokens.next !== '(') return { kind: 'call', name, args: [] };
    tokens.expect('(');
    const args = this.enclosed(')');
    const [least, most] = BUILTIN_ARITIES.get(name) ?? [0, Infinity];
    if (args.length < least || args.length > most) throw tokens.error(`wrong number of arguments in call to ${name}`);
    return { kind: 'call', name, args };
  }

  #getline(from?: Redirect): Expression {
    const { tokens } = this;
    const place = isName(tokens.next) || tokens.next === '$' ? this.#place() : undefined;
    return {
      kind: 'getline',
      place,
      from: !from && tokens.accept('<') ? { operator: '<', name: this.#primary() } : from,
    };
  }
}
