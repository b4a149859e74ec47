import { getElement, setElement } from '../execution/elements.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { ExpansionError } from '../execution/interruptions.ts';

const DEEPEST_NESTING = 200;
const TOKEN =
  /\d[\w#]*|[A-Za-z_]\w*(?:\[(?:[^[\]]|\[[^\]]*\])*\])?|\+\+|--|\*\*|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/g;
const ASSIGNMENT = /^(?:[-+*/%&|^]|<<|>>)?=$/;
const KNOWN_TOKEN = /^[\w+*/%&|^<>=!~?:,()-]/;

const truth = (holds: boolean): bigint => (holds ? 1n : 0n);

/** From the loosest binding to the tightest. */
const LEVELS: readonly Readonly<Record<string, (left: bigint, right: bigint) => bigint>>[] = [
  { '||': (left, right) => truth(left !== 0n || right !== 0n) },
  { '&&': (left, right) => truth(left !== 0n && right !== 0n) },
  { '|': (left, right) => left | right },
  { '^': (left, right) => left ^ right },
  { '&': (left, right) => left & right },
  { '==': (left, right) => truth(left === right), '!=': (left, right) => truth(left !== right) },
  {
    '<': (left, right) => truth(left < right),
    '>': (left, right) => truth(left > right),
    '<=': (left, right) => truth(left <= right),
    '>=': (left, right) => truth(left >= right),
  },
  { '<<': (left, right) => left << (right & 63n), '>>': (left, right) => left >> (right & 63n) },
  { '+': (left, right) => left + right, '-': (left, right) => left - right },
  { '*': (left, right) => left * right, '/': (left, right) => left / right, '%': (left, right) => left % right },
  { '**': power },
];
const BINARY = new Map(
  LEVELS.flatMap((operators, level) => Object.entries(operators).map(([name, apply]) => [name, { level, apply }])),
);

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  return BigInt.asIntN(64, power(base, exponent / 2n) ** 2n * (exponent % 2n === 1n ? base : 1n));
}

/** Evaluates with 64-bit integers that wrap around, as bash does. */
export function evaluateArithmetic(shell: Interpreter, expression: string, depth = 0): bigint {
  if (/^(?:0|[1-9]\d{0,17})?$/.test(expression)) return BigInt(expression);
  return new Evaluation(shell, expression.trimStart(), depth).result();
}

class Evaluation {
  readonly #tokens: RegExpExecArray[];
  #position = 0;
  /** On the side of `&&`, `||` or `?:` that is not taken, nothing is assigned and nothing fails. */
  #skipping = false;

  constructor(
    private readonly shell: Interpreter,
    private readonly expression: string,
    private depth: number,
  ) {
    this.#tokens = [...expression.matchAll(TOKEN)];
  }

  result(): bigint {
    const value = this.#tokens.length === 0 ? 0n : this.#sequence();
    if (this.#peek() === '') return value;
    if (ASSIGNMENT.test(this.#peek())) throw this.#error('attempted assignment to non-variable');
    throw this.#error(
      KNOWN_TOKEN.test(this.#peek()) ? 'syntax error in expression' : 'syntax error: invalid arithmetic operator',
    );
  }

  #peek(ahead = 0): string {
    return this.#tokens.at(this.#position + ahead)?.[0] ?? '';
  }

  #next(): string {
    return this.#tokens[this.#position++][0];
  }

  #accept(token: string): boolean {
    return this.#peek() === token && this.#next() === token;
  }

  #error(message: string, position = this.#position): ExpansionError {
    const { index } = this.#tokens[Math.min(position, this.#tokens.length - 1)];
    return new ExpansionError(`${this.expression}: ${message} (error token is "${this.expression.slice(index)}")`);
  }

  #operand(evaluate: () => bigint, taken = true): bigint {
    if (++this.depth > DEEPEST_NESTING) throw this.#error('expression recursion level exceeded');
    const skipping = this.#skipping;
    this.#skipping ||= !taken;
    const value = evaluate();
    this.#skipping = skipping;
    this.depth--;
    return value;
  }

  #sequence(): bigint {
    let value = this.#assignment();
    while (this.#accept(',')) value = this.#assignment();
    return value;
  }

  #assignment(): bigint {
    if (!isVariable(this.#peek()) || !ASSIGNMENT.test(this.#peek(1))) return this.#conditional();
    const [variable, operator] = [this.#next(), this.#next().slice(0, -1)];
    const start = this.#position;
    const value = this.#operand(() => this.#assignment());
    return this.#store(variable, operator ? this.#apply(operator, this.#load(variable), value, start) : value);
  }

  #conditional(): bigint {
    const test = this.#binary(0);
    if (!this.#accept('?')) return test;
    const ifTrue = this.#operand(() => this.#sequence(), test !== 0n);
    if (!this.#accept(':')) throw this.#error("`:' expected for conditional expression");
    const ifFalse = this.#operand(() => this.#conditional(), test === 0n);
    return test === 0n ? ifFalse : ifTrue;
  }

  #binary(loosest: number): bigint {
    let left = this.#operand(() => this.#unary());
    for (let level; (level = BINARY.get(this.#peek())?.level ?? -1) >= loosest;) {
      const operator = this.#next();
      const start = this.#position;
      const decided = operator === (left === 0n ? '&&' : '||');
      const tighter = operator === '**' ? level : level + 1;
      const right = this.#operand(() => this.#binary(tighter), !decided);
      left = this.#apply(operator, left, right, start);
    }
    return left;
  }

  #apply(operator: string, left: bigint, right: bigint, rightStart: number): bigint {
    if (this.#skipping) return 0n;
    if (right === 0n && '/%'.includes(operator)) throw this.#error('division by 0', rightStart);
    if (right < 0n && operator === '**') throw this.#error('exponent less than 0', this.#position - 1);
    return BigInt.asIntN(64, BINARY.get(operator)!.apply(left, right));
  }

  #unary(): bigint {
    const operand = (): bigint => this.#operand(() => this.#unary());
    if (this.#accept('-')) return BigInt.asIntN(64, -operand());
    if (this.#accept('+')) return operand();
    if (this.#accept('!')) return truth(operand() === 0n);
    if (this.#accept('~')) return ~operand();
    const step = this.#step();
    if (step === 0n) return this.#primary();
    if (!isVariable(this.#peek())) return operand();
    const variable = this.#next();
    return this.#store(variable, this.#load(variable) + step);
  }

  #step(): bigint {
    return this.#accept('++') ? 1n : this.#accept('--') ? -1n : 0n;
  }

  #primary(): bigint {
    if (this.#accept('(')) {
      const value = this.#sequence();
      if (!this.#accept(')')) throw this.#error("missing `)'");
      return value;
    }
    if (/^\d/.test(this.#peek())) return this.#number();
    if (!isVariable(this.#peek())) throw this.#error('syntax error: operand expected');
    const variable = this.#next();
    const value = this.#load(variable);
    const step = this.#step();
    if (step !== 0n) this.#store(variable, value + step);
    return value;
  }

  #number(): bigint {
    const [literal, marker = '', digits] = /^(\d+#|0[xX]|0)?(.*)/.exec(this.#next())!;
    const base = marker.endsWith('#') ? Number.parseInt(marker) : [10, 8, 16][marker.length];
    let value = 0n;
    for (const character of digits) {
      const digit = Number.parseInt(character, 36);
      if (!(digit < base)) {
        const upToHere = this.expression.slice(0, this.#tokens[this.#position - 1].index + literal.length);
        throw new ExpansionError(`${upToHere}: value too great for base (error token is "${literal}")`);
      }
      value = value * BigInt(base) + BigInt(digit);
    }
    return BigInt.asIntN(64, value);
  }

  #load(variable: string): bigint {
    if (this.#skipping) return 0n;
    const text = getElement(this.shell, ...nameAndKey(variable));
    if (text === undefined && this.shell.state.options.has('nounset') && !variable.includes('[')) {
      throw new ExpansionError(`${variable}: unbound variable`, true);
    }
    return evaluateArithmetic(this.shell, text ?? '', this.depth);
  }

  #store(variable: string, value: bigint): bigint {
    const wrapped = BigInt.asIntN(64, value);
    if (!this.#skipping) setElement(this.shell, ...nameAndKey(variable), String(wrapped));
    return wrapped;
  }
}

const isVariable = (token: string): boolean => /^[A-Za-z_]/.test(token);

/** Takes `name[key]` apart. */
export function nameAndKey(variable: string): [name: string, key: string | undefined] {
  const open = variable.indexOf('[');
  return open < 0 ? [variable, undefined] : [variable.slice(0, open), variable.slice(open + 1, -1)];
}
