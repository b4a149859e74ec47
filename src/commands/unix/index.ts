import type { Command } from '../Command.ts';
import { gunzip, gzip, zcat } from './archives/gzip.ts';
import { tar } from './archives/tar.ts';
import { awk } from './awk/awk.ts';
import { chmod } from './files/chmod.ts';
import { chgrp, chown } from './files/chown.ts';
import { cp } from './files/cp.ts';
import { find } from './files/find.ts';
import { ll, ls } from './files/ls.ts';
import { mkdir } from './files/mkdir.ts';
import { mv } from './files/mv.ts';
import { basename, dirname, readlink, realpath } from './files/pathNames.ts';
import { rm } from './files/rm.ts';
import { rmdir } from './files/rmdir.ts';
import { touch } from './files/touch.ts';
import { sed } from './sed/sed.ts';
import { env, printenv } from './system/env.ts';
import { expr } from './system/expr.ts';
import { sleep, timeout } from './system/sleep.ts';
import { whereis, which } from './system/which.ts';
import { xargs } from './system/xargs.ts';
import { cat } from './text/cat.ts';
import { md5sum, sha1sum, sha256sum, sha512sum } from './text/checksums.ts';
import { cut } from './text/cut.ts';
import { diff } from './text/diff.ts';
import { egrep, fgrep, grep } from './text/grep.ts';
import { head } from './text/head.ts';
import { hexdump, od, xxd } from './text/od.ts';
import { seq } from './text/seq.ts';
import { sort } from './text/sort.ts';
import { tail } from './text/tail.ts';
import { tee } from './text/tee.ts';
import { tr } from './text/tr.ts';
import { uniq } from './text/uniq.ts';
import { wc } from './text/wc.ts';

export const unixCommands: readonly Command[] = [
  awk,
  basename,
  cat,
  chgrp,
  chmod,
  chown,
  cp,
  cut,
  diff,
  dirname,
  egrep,
  env,
  expr,
  fgrep,
  find,
  grep,
  gunzip,
  gzip,
  head,
  hexdump,
  ll,
  ls,
  md5sum,
  mkdir,
  mv,
  od,
  printenv,
  readlink,
  realpath,
  rm,
  rmdir,
  sed,
  seq,
  sha1sum,
  sha256sum,
  sha512sum,
  sleep,
  sort,
  tail,
  tar,
  tee,
  timeout,
  touch,
  tr,
  uniq,
  wc,
  whereis,
  which,
  xargs,
  xxd,
  zcat,
];
