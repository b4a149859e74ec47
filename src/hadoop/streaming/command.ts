// What a task's command is started with.
import { EXECUTE } from '../../disk/modes.ts';
import { absolutePath, disk } from '../../java/library/io/localFiles.ts';
import { currentProgram } from '../../platform/program.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { ADDED_ENVIRONMENT } from './settings.ts';

/** The old names of what a task says about itself. Scripts still look for `map_input_file`. */
const OLD_NAMES = [
  'map.input.file',
  'map.input.length',
  'map.input.start',
  'mapred.job.id',
  'mapred.task.id',
  'mapred.task.is.map',
  'mapred.task.partition',
  'mapred.tip.id',
  'mapred.work.output.dir',
];

/** No shell is involved: quotes make a word of their own, and `|`, `$` and `\` are plain characters. */
export function splitCommand(command: string): string[] {
  const matches = command.matchAll(/'([^']*)'?|"([^"]*)"?|([^ '"]+)/g);
  return Array.from(matches, ([, single, double, plain]) => single ?? double ?? plain).filter((word) => word !== '');
}

/** Unlike a shell, Hadoop looks in the task's folder first, and makes what it finds there executable. */
export function findProgram(name: string): string {
  if (name.startsWith('/')) return name;
  const path = absolutePath(name);
  const status = disk.status(path);
  if (status?.kind !== 'file') return name.includes('/') ? path : name;
  if (!disk.permits(path, EXECUTE)) disk.change(path, { mode: status.mode | 0o111 });
  return path;
}

/** Every setting of the job, with `_` for whatever a variable's name cannot hold; then those of `-cmdenv`. */
export function environmentOf(conf: Configuration): Record<string, string> {
  const environment = { ...currentProgram().environment };
  for (const name of [...Array.from(conf, (entry) => entry.getKey()), ...OLD_NAMES]) {
    const value = conf.get(name);
    if (value !== null) environment[name.replace(/[^a-z\d]/gi, '_')] = value;
  }
  for (const [, name, value] of conf.get(ADDED_ENVIRONMENT, '').matchAll(/([^ =]+)=([^ ]*)/g))
    environment[name] = value;
  return environment;
}
