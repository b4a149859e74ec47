import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import { Throwable } from '../../../java/library/lang/Throwable.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { getfacl, setfacl } from './acl.ts';
import { appendToFile, concat, truncate } from './amend.ts';
import { cp, get, moveFromLocal, moveToLocal, mv, put } from './copy.ts';
import { count } from './count.ts';
import { mkdir, touch, touchz } from './create.ts';
import { expunge, rm, rmdir } from './delete.ts';
import { cat, checksum, head, tail } from './display.ts';
import { getfattr, setfattr } from './extendedAttributes.ts';
import { find } from './find.ts';
import { getmerge } from './getmerge.ts';
import { help, printAllUsage, usage, usageOf } from './help.ts';
import { Invocation, USAGE_FAILURE } from './Invocation.ts';
import { ls } from './ls.ts';
import { isSubcommand, type SubcommandName } from './manual.ts';
import { chgrp, chmod, chown } from './permissions.ts';
import { setrep } from './setrep.ts';
import { createSnapshot, deleteSnapshot, renameSnapshot } from './snapshots.ts';
import { df, du } from './space.ts';
import { stat, test } from './stat.ts';
import { text } from './text.ts';

type Subcommand = (shell: Invocation) => void;

const oldSpelling =
  (subcommand: Subcommand, flag: string, advice: string): Subcommand =>
  (shell) => {
    shell.warn(`DEPRECATED: Please use '${advice}' instead.`);
    shell.args.unshift(flag);
    subcommand(shell);
  };

const SUBCOMMANDS: Record<SubcommandName, Subcommand> = {
  appendToFile,
  cat,
  checksum,
  chgrp,
  chmod,
  chown,
  concat,
  copyFromLocal: put,
  copyToLocal: get,
  count,
  cp,
  createSnapshot,
  deleteSnapshot,
  df,
  du,
  dus: oldSpelling(du, '-s', 'du -s'),
  expunge,
  find,
  get,
  getfacl,
  getfattr,
  getmerge,
  head,
  help,
  ls,
  lsr: oldSpelling(ls, '-R', 'ls -R'),
  mkdir,
  moveFromLocal,
  moveToLocal,
  mv,
  put,
  renameSnapshot,
  rm,
  rmdir,
  rmr: oldSpelling(rm, '-r', '-rm -r'),
  setfacl,
  setfattr,
  setrep,
  stat,
  tail,
  test,
  text,
  touch,
  touchz,
  truncate,
  usage,
};

/** Runs one subcommand, and returns the exit status. */
export function runShell([word, ...args]: readonly string[], configuration: Configuration): number {
  const { err } = standardStreams();
  const name = word?.slice(1);
  if (!word?.startsWith('-') || !isSubcommand(name)) {
    if (word !== undefined) err.println(`${word}: Unknown command`);
    if (word !== undefined && isSubcommand(word))
      err.println(`Did you mean -${word}?  This command begins with a dash.`);
    printAllUsage(err);
    return USAGE_FAILURE;
  }
  const shell = new Invocation(name, args, configuration);
  try {
    shell.attempt(() => SUBCOMMANDS[name](shell));
    return shell.status;
  } catch (error) {
    if (!(error instanceof Throwable)) throw error;
    if (error instanceof IllegalArgumentException) {
      err.println(`${word}: ${error.getMessage()}`);
      printAllUsage(err);
      err.println(usageOf(name));
    } else {
      err.println(`${word}: Fatal internal error`);
      error.printStackTrace();
    }
    return USAGE_FAILURE;
  }
}
