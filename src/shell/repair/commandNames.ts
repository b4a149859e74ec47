import { builtins } from '../builtins/index.ts';
import { meaningOf } from '../builtins/names.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { installedNames } from '../execution/lookup.ts';
import { DASHES, HADOOP_SCRIPTS, keywordAndRest, keywordFor, subcommandsOf } from './vocabulary.ts';

/** Any machine's folder of programs. In Windows' `bin\hadoop` the shell has dropped the backslash. */
const PROGRAM_FOLDER = /^(?:.*\/)?s?bin\/?(?=\w)/i;

/** The words that a first word stands for, if it names no command as it is. */
export function repairName(shell: Interpreter, written: string): string[] {
  if (meaningOf(shell, written) || shell.files.status(`${written}.class`)) return [written];
  const name = written
    .replace(DASHES, '-')
    .replace(PROGRAM_FOLDER, '')
    .replace(/^\.\/(?=hadoop|hdfs|yarn|mapred|start-|stop-)/i, '');
  const names = [...installedNames(shell), ...builtins().keys()];
  const command = [name, name.replace(/\.cmd$/i, '.sh'), name.replace(/\.cmd$/i, '')]
    .map((form) => keywordFor(form, names))
    .find(Boolean);
  const words = command ? [command] : splitName(shell, name);
  return words && meaningOf(shell, words[0]) ? words : [written];
}

/** `hadoopfs`, `cd..` and `ls-l`. */
function splitName(shell: Interpreter, name: string): string[] | undefined {
  const script = HADOOP_SCRIPTS.find((candidate) => name.toLowerCase().startsWith(candidate));
  if (!script) return /^(cd(?=[./~])|ls(?=-))(.*)$/s.exec(name)?.slice(1);
  const rest = keywordAndRest(name.slice(script.length), subcommandsOf(shell, script));
  return rest && [script, ...rest];
}
