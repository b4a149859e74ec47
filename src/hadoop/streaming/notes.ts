// Explanations of Streaming's classic mistakes. Hadoop itself says little more than "subprocess failed".
import { nameOf } from '../../disk/paths.ts';
import type { Note } from '../../platform/note.ts';
import { lastFailure } from '../../platform/traceback.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { Path } from '../fs/Path.ts';
import { parseGenericOptions } from '../util/genericOptions.ts';
import { SHIPPED_FILES, type Stage } from './settings.ts';

const ROLES: Readonly<Record<Stage, string>> = { map: 'mapper', combine: 'combiner', reduce: 'reducer' };

/** How Python and bash say that their script is missing. */
const MISSING_SCRIPT = /can't open file '(.+)': \[Errno \d+\] No such file|^(?:ba)?sh: (\S+): No such file/m;
const MISSING_FILE = /^FileNotFoundError: .*: '([^/]+)'$/m;

const mistake = (id: string, message: string): Note => ({ id: `streaming-${id}`, kind: 'mistake', message });

export const NOT_A_NUMBER = mistake('reducer-count', '-numReduceTasks takes a whole number, such as 2.');

export function misplacedOption(word: string): Note | undefined {
  if (parseGenericOptions([word, 'value']).values.size === 0) return undefined;
  return mistake('option-order', `${word} is a generic option: put it first, before -input, -mapper and the others.`);
}

export const unquotedCommand = (word: string): Note =>
  mistake(
    'unquoted-command',
    `No option takes "${word}". A command of several words needs quotes, as in -mapper 'python3 mapper.py', and the list of -files has commas without spaces.`,
  );

const notShipped = (name: string): Note =>
  mistake(
    'not-shipped',
    `The task did not find ${name}. Each task runs in an empty folder of its own: ship the file with -files, before the other options, and call it just ${name}.`,
  );

export function cannotStart(stage: Stage, program: string, errno: string): Note {
  if (errno === 'EACCES') return mistake('not-executable', `The ${ROLES[stage]} may not be run: chmod +x ${program}`);
  if (/\.\w+$/.test(program)) return notShipped(nameOf(program));
  return mistake('unknown-command', `The lab has no command "${program}" to run as the ${ROLES[stage]}.`);
}

/** @param stderr The end of what the command printed there, which is otherwise only in the task's log. */
export function subprocessFailed(conf: Configuration, stage: Stage, status: number, stderr: string): Note {
  const missing = (MISSING_SCRIPT.exec(stderr) ?? MISSING_FILE.exec(stderr))?.slice(1).join('');
  if (missing) return notShipped(nameOf(missing));
  const failed = `"subprocess failed with code ${status}" means that the ${ROLES[stage]} itself failed`;
  const failure = lastFailure(stderr);
  if (!failure) {
    const said = stderr.trimEnd().split('\n').at(-1);
    const reason = said ? `Its last words: ${said}` : 'It printed no error; grep, for one, ends so if nothing matches.';
    return mistake('subprocess-failed', `${failed}. ${reason}`);
  }
  const { line, error } = failure;
  const name = nameOf(failure.file);
  const original = conf.getStrings(SHIPPED_FILES)?.find((uri) => uri.startsWith('file:') && nameOf(uri) === name);
  const note = mistake('subprocess-failed', `${failed}, at line ${line} of ${name}: ${error}`);
  return original ? { ...note, file: new Path(original).toUri().getPath()!, line } : note;
}

export const stoppedReading = (stage: Stage): Note =>
  mistake(
    'broken-pipe',
    `The ${ROLES[stage]} ended before it had read all of its input, which Hadoop counts as a failure.`,
  );

export const lastKeyForgotten = (stage: Stage, key: string): Note =>
  mistake(
    'last-key',
    `The ${ROLES[stage]} printed a line for every key but the last, "${key}". If it prints when the key changes, it must print once more after its loop.`,
  );
