import type { Interpreter } from '../execution/Interpreter.ts';
import { CommandError, MISUSE } from '../execution/interruptions.ts';

/** A command that runs inside the shell. It resolves to its status, or throws a `CommandError`. */
export type Builtin = (shell: Interpreter, args: readonly string[]) => number | Promise<number>;

/** @param letters The valid options; a colon follows one that takes a value. */
export function parseFlags(
  builtin: string,
  args: readonly string[],
  letters: string,
): { flags: Map<string, string>; operands: string[] } {
  const flags = new Map<string, string>();
  const operands = [...args];
  while (/^-./.test(operands[0] ?? '')) {
    let cluster = operands.shift()!.slice(1);
    if (cluster === '-') break;
    while (cluster) {
      const [letter, rest] = [cluster[0], cluster.slice(1)];
      if (!letters.includes(letter)) throw new CommandError(`${builtin}: -${letter}: invalid option`, MISUSE);
      const takesValue = letters.includes(`${letter}:`);
      const value = takesValue ? rest || operands.shift() : '';
      if (value === undefined) throw new CommandError(`${builtin}: -${letter}: option requires an argument`, MISUSE);
      flags.set(letter, value);
      cluster = takesValue ? '' : rest;
    }
  }
  return { flags, operands };
}

export function integerArgument(builtin: string, text: string): number {
  if (!/^[-+]?\d+$/.test(text)) throw new CommandError(`${builtin}: ${text}: numeric argument required`, MISUSE);
  return Number(text);
}

export async function printLines(shell: Interpreter, lines: readonly string[]): Promise<number> {
  await shell.output(1).write(lines.map((line) => `${line}\n`).join(''));
  return 0;
}

/** Goes on after an operand that fails, and fails at the end. */
export async function forEachOperand(
  shell: Interpreter,
  operands: readonly string[],
  action: (operand: string) => unknown,
): Promise<number> {
  let status = 0;
  for (const operand of operands) {
    try {
      await action(operand);
    } catch (error) {
      status = await shell.reportFailure(error);
    }
  }
  return status;
}
