// The `bash` command: a new shell for a script, for `-c`, or for the person at the keyboard.
import { DiskError } from '../../disk/DiskService.ts';
import { toText } from '../../platform/bytes.ts';
import { applyOptions } from '../builtins/options.ts';
import { READ_STARTUP_FILE } from '../login.ts';
import type { Interpreter } from './Interpreter.ts';
import { CommandError, MISUSE, NOT_FOUND, NOT_RUNNABLE } from './interruptions.ts';
import { ShellState } from './ShellState.ts';

export async function runBash(parent: Interpreter, name: string, args: readonly string[]): Promise<number> {
  const shell = parent.with(stateOfChild(parent, name));
  const { state, caller } = shell;
  const { operands, letters } = applyOptions(state, args[0] === '--login' ? args.slice(1) : args, 'cils');
  if (letters.has('c')) {
    const [source, scriptName = name, ...rest] = operands;
    if (source === undefined) throw new CommandError('-c: option requires an argument', MISUSE);
    return runScript(shell, source, scriptName, rest);
  }
  if (operands.length > 0 && !letters.has('s')) return runScriptFile(shell, operands[0], operands.slice(1));
  if (shell.input() !== caller.keyboard) {
    return runScript(shell, toText(await shell.input().readAll(caller.signal)), name, operands);
  }
  return shell.live(async () => {
    await shell.runSource(READ_STARTUP_FILE);
    caller.enter(state);
    return 0;
  });
}

function stateOfChild({ state: parent, system }: Interpreter, name: string): ShellState {
  const state = new ShellState(parent.user, parent.directory, parent.variables.environment(), system.clock.now());
  state.name = name;
  state.umask = parent.umask;
  state.descriptors = new Map(parent.descriptors);
  state.exportedFunctions = new Set(parent.exportedFunctions);
  state.functions = new Map(
    [...parent.functions].filter(([functionName]) => parent.exportedFunctions.has(functionName)),
  );
  return state;
}

async function runScriptFile(shell: Interpreter, path: string, args: readonly string[]): Promise<number> {
  let bytes: Uint8Array;
  try {
    bytes = await shell.files.openInput(path).readAll(shell.caller.signal);
  } catch (error) {
    if (!(error instanceof DiskError)) throw error;
    await shell.output(2).write(`${error.kind === 'EISDIR' ? path : shell.state.name}: ${path}: ${error.message}\n`);
    return error.kind === 'ENOENT' ? NOT_FOUND : NOT_RUNNABLE;
  }
  const source = toText(bytes);
  if (/^[^\n]*\0/.test(source)) throw new CommandError(`${path}: cannot execute binary file`, NOT_RUNNABLE);
  shell.state.variables.set('BASH_SOURCE', path);
  return runScript(shell, source, path, args);
}

function runScript(shell: Interpreter, source: string, name: string, args: readonly string[]): Promise<number> {
  Object.assign(shell.state, { name, script: name, args });
  return shell.live(() => shell.runSource(source));
}
