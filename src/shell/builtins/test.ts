import { binaryTest, unaryTest } from '../execution/conditions.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { CommandError, MISUSE } from '../execution/interruptions.ts';
import { BINARY_TEST, UNARY_TEST } from '../syntax/conditions.ts';
import type { Builtin } from './Builtin.ts';

export const test: Builtin = (shell, args) => Number(!new Test(shell, 'test').holds(args));

export const bracket: Builtin = (shell, args) => {
  if (args.at(-1) !== ']') throw new CommandError("[: missing `]'", MISUSE);
  return Number(!new Test(shell, '[').holds(args.slice(0, -1)));
};

class Test {
  constructor(
    private readonly shell: Interpreter,
    private readonly name: string,
  ) {}

  /** With up to four arguments, POSIX decides by their number which of them are operators. */
  holds(args: readonly string[]): boolean {
    const [first, second] = args;
    if (args.length < 2) return Boolean(first);
    if (args.length === 3 && (BINARY_TEST.test(second) || /^-[ao]$/.test(second))) return this.#binary(args);
    if (args.length <= 4 && first === '!') return !this.holds(args.slice(1));
    if (args.length <= 4 && first === '(' && args.at(-1) === ')') return this.holds(args.slice(1, -1));
    if (args.length === 2 && !UNARY_TEST.test(first)) throw this.#error(`${first}: unary operator expected`);
    if (args.length === 3) throw this.#error(`${second}: binary operator expected`);
    const rest = [...args];
    const result = this.#either(rest);
    if (rest.length > 0) throw this.#error('too many arguments');
    return result;
  }

  #error(message: string): CommandError {
    return new CommandError(`${this.name}: ${message}`, MISUSE);
  }

  #either(rest: string[]): boolean {
    const left = this.#both(rest);
    return accept(rest, '-o') ? this.#either(rest) || left : left;
  }

  #both(rest: string[]): boolean {
    const left = this.#primary(rest);
    return accept(rest, '-a') ? this.#both(rest) && left : left;
  }

  #primary(rest: string[]): boolean {
    if (rest.length === 0) throw this.#error('argument expected');
    if (accept(rest, '!')) return !this.#primary(rest);
    if (accept(rest, '(')) {
      const inner = this.#either(rest);
      if (!accept(rest, ')')) throw this.#error("`)' expected");
      return inner;
    }
    if (rest.length >= 3 && BINARY_TEST.test(rest[1])) return this.#binary(rest.splice(0, 3));
    const first = rest.shift()!;
    return rest.length > 0 && UNARY_TEST.test(first) ? unaryTest(this.shell, first, rest.shift()!) : first !== '';
  }

  #binary(args: readonly string[]): boolean {
    const [left, operator, right] = args;
    if (operator === '-a') return left !== '' && right !== '';
    if (operator === '-o') return left !== '' || right !== '';
    return binaryTest(this.shell, args, (text) => {
      if (!/^\s*[-+]?\d+[ \t]*$/.test(text)) throw this.#error(`${text}: integer expression expected`);
      return BigInt(text);
    });
  }
}

const accept = (rest: string[], word: string): boolean => rest[0] === word && rest.shift() === word;
