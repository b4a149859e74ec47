// Where the meaning is in doubt, the command fails as it really would, and a note offers the likely one.
import leven from 'leven';
import { EXECUTE } from '../../disk/modes.ts';
import { nameOf } from '../../disk/paths.ts';
import type { Note } from '../../platform/note.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { installedNames, isInstalled, locate } from '../execution/lookup.ts';
import { LOGIN_PATH } from '../login.ts';
import { commandLineOf } from '../text/quoting.ts';
import { HADOOP_SCRIPTS, subcommandsOf, wordsAfter } from './vocabulary.ts';

const ON_WINDOWS = new Map(Object.entries({ cls: 'clear', dir: 'ls', del: 'rm', copy: 'cp', move: 'mv', md: 'mkdir' }));

/** Called after a command that is no builtin has failed. */
export function suggestAfterFailure(shell: Interpreter, words: readonly string[]): void {
  const path = locate(shell, words[0]);
  const note =
    path === undefined
      ? forMissingCommand(shell, words)
      : (forLockedScript(shell, path) ?? forUnknownKeyword(shell, words));
  if (note) shell.caller.note(note);
}

function likely(words: readonly string[], reason = ''): Note {
  const command = commandLineOf(words);
  return {
    id: 'likely-command',
    kind: 'mistake',
    message: `${reason}You probably meant: ${command}`,
    fix: { label: 'Run it', command },
  };
}

function nearest(word: string, candidates: readonly string[]): string | undefined {
  const distanceTo = (candidate: string): number => leven(word.toLowerCase(), candidate.toLowerCase());
  const [best] = candidates.toSorted((left, right) => distanceTo(left) - distanceTo(right));
  return best !== undefined && distanceTo(best) <= Math.min(Math.floor(word.length / 3), 2) ? best : undefined;
}

function forMissingCommand(shell: Interpreter, [name, ...args]: readonly string[]): Note | undefined {
  if (isInstalled(shell, name)) {
    const fix = { label: 'Repair PATH', command: `export PATH=$PATH:${LOGIN_PATH}` };
    return {
      id: 'broken-path',
      kind: 'mistake',
      message: `PATH no longer holds the folder of ${name}. To add to it, write PATH=$PATH:FOLDER.`,
      fix,
    };
  }
  if (args[0]?.startsWith('=')) {
    return {
      id: 'spaced-assignment',
      kind: 'mistake',
      message: `An assignment has no spaces around its equals sign: ${name}=VALUE`,
    };
  }
  if (shell.files.status(name)?.kind === 'file' && name.endsWith('.sh')) {
    return likely([`./${name}`, ...args], 'The shell does not look for commands in the current folder. ');
  }
  const command = ON_WINDOWS.get(name) ?? nearest(name, installedNames(shell));
  return command === undefined ? undefined : likely([command, ...args]);
}

function forLockedScript({ files }: Interpreter, path: string): Note | undefined {
  if (files.status(path)?.kind !== 'file' || files.permits(path, EXECUTE)) return undefined;
  const fix = { label: 'Make it runnable', command: commandLineOf(['chmod', '+x', path]) };
  return {
    id: 'not-executable',
    kind: 'mistake',
    message: `${path} lacks the permission to be run. chmod +x gives it.`,
    fix,
  };
}

function forUnknownKeyword(shell: Interpreter, words: readonly string[]): Note | undefined {
  const script = nameOf(words[0]);
  if (!HADOOP_SCRIPTS.includes(script) || words[1] === 'jar') return undefined;
  for (const [index, word] of words.entries()) {
    if (index === 0 || (index > 1 && !/^-[a-z]{3}/i.test(word))) continue;
    const keywords =
      index === 1 ? subcommandsOf(shell, script) : wordsAfter(shell, [script, ...words.slice(1, index)], '-');
    const keyword = keywords.includes(word) ? undefined : nearest(word, keywords);
    if (keyword) return likely(words.with(index, keyword));
  }
  return undefined;
}
