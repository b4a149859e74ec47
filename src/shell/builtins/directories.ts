import { DiskError } from '../../disk/DiskService.ts';
import { applyMode, describeMode, EXECUTE } from '../../disk/modes.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { CommandError } from '../execution/interruptions.ts';
import type { ShellState } from '../execution/ShellState.ts';
import { type Builtin, parseFlags, printLines } from './Builtin.ts';

function enter({ files, state }: Interpreter, builtin: string, name: string): void {
  try {
    if (files.inspect(name).kind !== 'directory') throw new DiskError('ENOTDIR');
    if (!files.permits(name, EXECUTE)) throw new DiskError('EACCES');
  } catch (error) {
    throw error instanceof DiskError ? new CommandError(`${builtin}: ${name}: ${error.message}`) : error;
  }
  state.variables.set('OLDPWD', state.directory);
  state.directory = files.resolve(name);
  state.variables.set('PWD', state.directory);
}

export const cd: Builtin = (shell, args) => {
  const { operands } = parseFlags('cd', args, 'LP');
  if (operands.length > 1) throw new CommandError('cd: too many arguments');
  const variable = operands.length === 0 ? 'HOME' : operands[0] === '-' ? 'OLDPWD' : undefined;
  const name = variable ? shell.state.variables.get(variable) : operands[0];
  if (name === undefined) throw new CommandError(`cd: ${variable} not set`);
  enter(shell, 'cd', name || '.');
  return variable === 'OLDPWD' ? pwd(shell, []) : 0;
};

export const pwd: Builtin = (shell) => printLines(shell, [shell.state.directory]);

export function withTilde({ variables }: ShellState, path: string): string {
  const home = variables.get('HOME');
  return home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

export const dirs: Builtin = (shell) => {
  const { state } = shell;
  return printLines(shell, [
    [state.directory, ...state.savedDirectories].map((path) => withTilde(state, path)).join(' '),
  ]);
};

export const pushd: Builtin = (shell, [name]) => {
  const { directory, savedDirectories } = shell.state;
  if (name === undefined && savedDirectories.length === 0) throw new CommandError('pushd: no other directory');
  enter(shell, 'pushd', name ?? savedDirectories[0]);
  shell.state.savedDirectories = [directory, ...savedDirectories.slice(name === undefined ? 1 : 0)];
  return dirs(shell, []);
};

export const popd: Builtin = (shell) => {
  const [top, ...rest] = shell.state.savedDirectories;
  if (top === undefined) throw new CommandError('popd: directory stack empty');
  enter(shell, 'popd', top);
  shell.state.savedDirectories = rest;
  return dirs(shell, []);
};

export const umask: Builtin = (shell, args) => {
  const { state } = shell;
  const { flags, operands } = parseFlags('umask', args, 'S');
  const [mask] = operands;
  const allowed = ~state.umask & 0o777;
  if (mask === undefined) {
    return printLines(shell, [flags.has('S') ? symbolic(allowed) : state.umask.toString(8).padStart(4, '0')]);
  }
  const isOctal = /^\d/.test(mask);
  const mode = applyMode(mask, allowed);
  if (mode === undefined)
    throw new CommandError(`umask: ${mask}: ${isOctal ? 'octal number out of range' : 'invalid symbolic mode'}`);
  state.umask = (isOctal ? mode : ~mode) & 0o777;
  return 0;
};

function symbolic(mode: number): string {
  const triples = describeMode(mode).match(/.../g)!;
  return triples.map((triple, index) => `${'ugo'[index]}=${triple.replaceAll('-', '')}`).join(',');
}
