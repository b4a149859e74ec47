import { type Builtin, integerArgument, parseFlags, printLines } from './Builtin.ts';
import { builtins } from './index.ts';

const wrapped = (names: Iterable<string>): string[] =>
  (
    [...names]
      .sort()
      .join(' ')
      .match(/\S.{0,75}(?= |$)/g) ?? []
  ).map((line) => `  ${line}`);

export const help: Builtin = (shell) =>
  printLines(shell, [
    'This is a bash with Hadoop installed. Tab completes, Up recalls, Ctrl+C stops.',
    '',
    'Commands (most explain themselves with --help):',
    ...wrapped(shell.system.commands.keys()),
    '',
    'Built into the shell:',
    ...wrapped(builtins().keys()),
  ]);

export const history: Builtin = (shell, args) => {
  const { flags, operands } = parseFlags('history', args, 'c');
  const lines = shell.system.history;
  if (flags.has('c')) lines.length = 0;
  const numbered = lines.map((line, index) => `${String(index + 1).padStart(5)}  ${line}`);
  const count = operands.length > 0 ? integerArgument('history', operands[0]) : lines.length;
  return printLines(shell, numbered.slice(Math.max(lines.length - count, 0)));
};
