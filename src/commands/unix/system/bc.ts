import { Scanner } from '../../../shell/syntax/Scanner.ts';
import { Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

/** The calculator cannot be interrupted, so it refuses work that would take long. */
const MOST_DIGITS = 20_000;
const LIBRARY_SCALE = 20;

/** `digits` divided by ten to the power of `scale`. */
interface Decimal {
  readonly digits: bigint;
  readonly scale: number;
}

const whole = (value: number | boolean): Decimal => ({ digits: BigInt(value), scale: 0 });

function withScale({ digits, scale: old }: Decimal, scale: number): Decimal {
  if (scale > MOST_DIGITS) throw new Failure('the number is too long');
  const factor = 10n ** BigInt(Math.abs(scale - old));
  return { digits: scale > old ? digits * factor : digits / factor, scale };
}

function add(left: Decimal, right: Decimal, sign: bigint): Decimal {
  const scale = Math.max(left.scale, right.scale);
  return { digits: withScale(left, scale).digits + sign * withScale(right, scale).digits, scale };
}

const product = (left: Decimal, right: Decimal): Decimal => ({
  digits: left.digits * right.digits,
  scale: left.scale + right.scale,
});

function quotient(left: Decimal, right: Decimal, scale: number): Decimal {
  if (right.digits === 0n) throw new Failure('Divide by zero');
  return { digits: withScale(left, scale + right.scale).digits / right.digits, scale };
}

function squareRoot(value: Decimal, scale: number): Decimal {
  if (value.digits < 0n) throw new Failure('Square root of a negative number');
  const square = withScale(value, 2 * scale).digits;
  let root = 10n ** BigInt(Math.ceil(String(square).length / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  return { digits: root, scale };
}

function describe({ digits, scale }: Decimal): string {
  const text = String(digits < 0n ? -digits : digits).padStart(scale, '0');
  return digits === 0n || scale === 0
    ? String(digits)
    : `${digits < 0n ? '-' : ''}${text.slice(0, -scale)}.${text.slice(-scale)}`;
}

class Calculator {
  readonly #variables = new Map<string, Decimal>();
  #scanner = new Scanner('');

  constructor(scale: number) {
    this.#variables.set('scale', whole(scale));
  }

  /** The value to print. An assignment has none. */
  run(statement: string): Decimal | undefined {
    const [, name, expression] = /^(?:([a-z]\w*)=(?!=))?(.*)$/.exec(statement.replace(/\s/g, ''))!;
    this.#scanner = new Scanner(expression);
    const value = this.#comparison();
    if (!this.#scanner.atEnd) throw new Failure('syntax error');
    if (name) this.#variables.set(name, value);
    return name ? undefined : value;
  }

  get #scale(): number {
    return Math.max(Number(withScale(this.#variables.get('scale')!, 0).digits), 0);
  }

  #comparison(): Decimal {
    const left = this.#sum();
    const operator = this.#scanner.take(/[<>]=?|[=!]=/y);
    if (!operator) return left;
    const { digits } = add(left, this.#sum(), -1n);
    return whole(operator === '!=' ? digits !== 0n : operator.includes(digits < 0n ? '<' : digits > 0n ? '>' : '='));
  }

  #sum(): Decimal {
    let left = this.#term();
    for (let sign; (sign = this.#scanner.take(/[-+]/y));) left = add(left, this.#term(), sign === '-' ? -1n : 1n);
    return left;
  }

  #term(): Decimal {
    let left = this.#power();
    for (let operator; (operator = this.#scanner.take(/[*/%]/y));) {
      const right = this.#power();
      if (operator === '*') left = this.#shortened(product(left, right), Math.max(left.scale, right.scale));
      else if (operator === '/') left = quotient(left, right, this.#scale);
      else left = add(left, product(quotient(left, right, this.#scale), right), -1n);
    }
    return left;
  }

  #shortened(exact: Decimal, operandScale: number): Decimal {
    return withScale(exact, Math.min(exact.scale, Math.max(this.#scale, operandScale)));
  }

  #power(): Decimal {
    const base = this.#primary();
    if (!this.#scanner.take('^')) return base;
    const exponent = Number(withScale(this.#power(), 0).digits);
    const count = Math.abs(exponent);
    if (count * String(base.digits).length > MOST_DIGITS) throw new Failure('the number is too long');
    const exact = { digits: base.digits ** BigInt(count), scale: base.scale * count };
    return exponent < 0 ? quotient(whole(1), exact, this.#scale) : this.#shortened(exact, base.scale);
  }

  #primary(): Decimal {
    const scanner = this.#scanner;
    if (scanner.take('-')) return add(whole(0), this.#primary(), -1n);
    const numeral = scanner.take(/\d+\.?\d*|\.\d+/y);
    if (numeral) return { digits: BigInt(numeral.replace('.', '')), scale: numeral.split('.').at(1)?.length ?? 0 };
    const name = scanner.take(/[a-z]\w*/y);
    if (name && scanner.next !== '(') return this.#variables.get(name) ?? whole(0);
    if (name && name !== 'sqrt') throw new Failure(`this bc has no function ${name}; awk has log, exp, sin and cos`);
    const inner = scanner.take('(') && this.#comparison();
    if (!inner || !scanner.take(')')) throw new Failure('syntax error');
    return name ? squareRoot(inner, Math.max(this.#scale, inner.scale)) : inner;
  }
}

export const bc = tool({
  name: 'bc',
  usage: '[OPTION]...',
  summary: "Work out sums with decimals: echo 'scale=2; 10/3' | bc. It has variables and sqrt, but no statements.",
  options: { '-l, --mathlib': 'keep twenty decimals', '-q, --quiet': 'print no greeting (the default)' },
  async run(call) {
    const calculator = new Calculator(call.options.has('-l') ? LIBRARY_SCALE : 0);
    for await (const lines of call.lines(call.stdin)) {
      for (const statement of lines.flatMap((line) => line.split(';')).filter((text) => text.trim() !== '')) {
        if (statement.trim() === 'quit') return;
        try {
          const value = calculator.run(statement);
          if (value) call.say(describe(value));
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          await call.warn(error.message);
        }
      }
    }
  },
});
