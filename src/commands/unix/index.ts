import type { Command } from '../Command.ts';
import { chmod } from './files/chmod.ts';
import { chgrp, chown } from './files/chown.ts';
import { cp } from './files/cp.ts';
import { ll, ls } from './files/ls.ts';
import { mkdir } from './files/mkdir.ts';
import { mv } from './files/mv.ts';
import { basename, dirname, readlink, realpath } from './files/pathNames.ts';
import { rm } from './files/rm.ts';
import { rmdir } from './files/rmdir.ts';
import { touch } from './files/touch.ts';
import { cat } from './text/cat.ts';
import { cut } from './text/cut.ts';
import { egrep, fgrep, grep } from './text/grep.ts';
import { head } from './text/head.ts';
import { seq } from './text/seq.ts';
import { sort } from './text/sort.ts';
import { tail } from './text/tail.ts';
import { tee } from './text/tee.ts';
import { tr } from './text/tr.ts';
import { uniq } from './text/uniq.ts';
import { wc } from './text/wc.ts';

export const unixCommands: readonly Command[] = [
  basename,
  cat,
  chgrp,
  chmod,
  chown,
  cp,
  cut,
  dirname,
  egrep,
  fgrep,
  grep,
  head,
  ll,
  ls,
  mkdir,
  mv,
  readlink,
  realpath,
  rm,
  rmdir,
  seq,
  sort,
  tail,
  tee,
  touch,
  tr,
  uniq,
  wc,
];
