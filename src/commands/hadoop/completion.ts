import { resolvePath } from '../../disk/paths.ts';
import { isSubcommand, MANUAL, SUBCOMMAND_NAMES, type SubcommandName } from '../../hadoop/fs/shell/manual.ts';
import { ADMIN_MANUAL, FSCK_FLAGS } from '../../hadoop/hdfs/tools/manual.ts';
import { Refusal } from '../../hdfs/Refusal.ts';
import type { Process } from '../../shell/Process.ts';
import type { Lab } from '../Lab.ts';
import { startingWith } from './script.ts';

const FROM_LOCAL: readonly SubcommandName[] = ['put', 'copyFromLocal', 'moveFromLocal', 'appendToFile'];
const TO_LOCAL: readonly SubcommandName[] = ['get', 'copyToLocal', 'moveToLocal', 'getmerge'];

/** Undefined leaves it to the shell, which offers local paths. */
export function completeFs(process: Process, lab: Lab): string[] | undefined {
  const typed = process.args.at(-1)!;
  const before = process.args.slice(0, -1);
  const position = before.findIndex((word) => word.startsWith('-') && isSubcommand(word.slice(1)));
  if (position === -1)
    return startingWith(
      typed,
      SUBCOMMAND_NAMES.map((name) => `-${name}`),
    );
  const name = before[position].slice(1) as SubcommandName;
  if (name === 'help' || name === 'usage') return startingWith(typed, SUBCOMMAND_NAMES);
  if (typed.startsWith('-')) return startingWith(typed, flagsOf(name));
  const isFirstPath = before.slice(position + 1).every((word) => word.startsWith('-'));
  const isLocal = isFirstPath ? FROM_LOCAL.includes(name) : TO_LOCAL.includes(name);
  return isLocal ? undefined : completeHdfsPath(process, lab);
}

export function completeAdmin(process: Process, lab: Lab): string[] {
  const [first, ...rest] = process.args;
  const typed = process.args.at(-1)!;
  if (rest.length === 0)
    return startingWith(
      typed,
      Object.keys(ADMIN_MANUAL).map((name) => `-${name}`),
    );
  if (first === '-safemode') return startingWith(typed, ['enter', 'leave', 'get', 'wait', 'forceExit']);
  const page = Object.entries(ADMIN_MANUAL).find(([name]) => `-${name}` === first)?.[1];
  return typed.startsWith('-') ? startingWith(typed, flagsIn(page?.usage ?? '')) : completeHdfsPath(process, lab);
}

export function completeFsck(process: Process, lab: Lab): string[] {
  const typed = process.args.at(-1)!;
  return typed.startsWith('-') ? startingWith(typed, Object.keys(FSCK_FLAGS)) : completeHdfsPath(process, lab);
}

/** The jar is local; what follows it is mostly input and output in HDFS. */
export const completeJar = (process: Process, lab: Lab): string[] | undefined =>
  process.args.length === 1 ? undefined : completeHdfsPath(process, lab);

/** Offers only what the user may list. */
export function completeHdfsPath({ args, environment, user }: Process, { daemons }: Lab): string[] {
  const typed = args.at(-1)!;
  const name = environment.HADOOP_USER_NAME || user;
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  try {
    const entries =
      daemons.hdfs.as(name).list(resolvePath(`/user/${name}`, folder.replace(/^hdfs:\/\/[^/]*/, ''))) ?? [];
    return startingWith(
      typed,
      entries.map((entry) => folder + entry.name + (entry.isDirectory ? '/' : '')),
    );
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** In the help, each flag starts a line, and two spaces come before its meaning. */
const flagsOf = (name: SubcommandName): string[] =>
  MANUAL[name].help.filter((line) => line.startsWith('-')).flatMap((line) => flagsIn(line.split('  ')[0]));

const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--?[a-zA-Z][\w-]*/g) ?? [];
