import { CommandError, MISUSE } from '../execution/interruptions.ts';
import type { ShellState } from '../execution/ShellState.ts';
import type { Builtin } from './Builtin.ts';

/** The letters that are left of a cluster such as `-abc`, and the `OPTIND` that they belong to. */
const unfinished = new WeakMap<ShellState, { readonly index: number; readonly letters: string }>();

export const getopts: Builtin = async (shell, [known, name, ...given]) => {
  if (name === undefined) throw new CommandError('getopts: usage: getopts optstring name [arg ...]', MISUSE);
  const { state } = shell;
  const { variables } = state;
  const option = nextOption(state, known, given.length > 0 ? given : state.args);
  variables.unset('OPTARG');
  variables.set(name, '?');
  if (!option) return 1;
  const { letter, value } = option;
  const isKnown = known.includes(letter) && letter !== ':';
  if (isKnown && (value !== undefined || !known.includes(`${letter}:`))) {
    variables.set(name, letter);
    if (value !== undefined) variables.set('OPTARG', value);
  } else if (known.startsWith(':')) {
    if (isKnown) variables.set(name, ':');
    variables.set('OPTARG', letter);
  } else {
    await shell
      .output(2)
      .write(`${state.name}: ${isKnown ? 'option requires an argument' : 'illegal option'} -- ${letter}\n`);
  }
  return 0;
};

function nextOption(
  state: ShellState,
  known: string,
  args: readonly string[],
): { letter: string; value?: string } | undefined {
  const index = Number(state.variables.get('OPTIND')) || 1;
  const advance = (count: number): void => state.variables.set('OPTIND', String(index + count));
  const arg = args[index - 1] ?? '';
  const left = unfinished.get(state);
  unfinished.delete(state);
  if (arg === '--') advance(1);
  if (!/^-./.test(arg) || arg === '--') return undefined;
  const letters = left?.index === index ? left.letters : arg.slice(1);
  const [letter, rest] = [letters[0], letters.slice(1)];
  const value = known.includes(`${letter}:`) ? rest || args.at(index) : undefined;
  if (rest && value === undefined) unfinished.set(state, { index, letters: rest });
  else advance(value === undefined || rest ? 1 : 2);
  return { letter, value };
}
