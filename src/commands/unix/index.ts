import type { Command } from '../Command.ts';
import { gunzip, gzip, zcat } from './archives/gzip.ts';
import { tar } from './archives/tar.ts';
import { unzip, zip } from './archives/zip.ts';
import { awk } from './awk/awk.ts';
import { chmod } from './files/chmod.ts';
import { chgrp, chown } from './files/chown.ts';
import { cp } from './files/cp.ts';
import { dd } from './files/dd.ts';
import { du } from './files/du.ts';
import { file } from './files/file.ts';
import { find } from './files/find.ts';
import { ll, ls } from './files/ls.ts';
import { mkdir } from './files/mkdir.ts';
import { mktemp } from './files/mktemp.ts';
import { mv } from './files/mv.ts';
import { basename, dirname, readlink, realpath } from './files/pathNames.ts';
import { rm } from './files/rm.ts';
import { rmdir } from './files/rmdir.ts';
import { stat } from './files/stat.ts';
import { touch } from './files/touch.ts';
import { tree } from './files/tree.ts';
import { sed } from './sed/sed.ts';
import { bc } from './system/bc.ts';
import { date } from './system/date.ts';
import { editors } from './system/editors.ts';
import { env, printenv } from './system/env.ts';
import { expr } from './system/expr.ts';
import { installSteps } from './system/installSteps.ts';
import { less, man, more } from './system/less.ts';
import { clear, hostname, nproc, uname } from './system/machine.ts';
import { nohup } from './system/nohup.ts';
import { kill, ps } from './system/processes.ts';
import { sleep, timeout } from './system/sleep.ts';
import { whereis, which } from './system/which.ts';
import { xargs } from './system/xargs.ts';
import { base64 } from './text/base64.ts';
import { cat } from './text/cat.ts';
import { md5sum, sha1sum, sha256sum, sha512sum } from './text/checksums.ts';
import { cmp } from './text/cmp.ts';
import { cut } from './text/cut.ts';
import { diff } from './text/diff.ts';
import { egrep, fgrep, grep } from './text/grep.ts';
import { head } from './text/head.ts';
import { dos2unix, unix2dos } from './text/lineEnds.ts';
import { hexdump, od, xxd } from './text/od.ts';
import { column, expand, fold, nl, paste, rev, shuf, tac, yes } from './text/rearranging.ts';
import { seq } from './text/seq.ts';
import { sort } from './text/sort.ts';
import { comm, join } from './text/sortedPairs.ts';
import { split } from './text/split.ts';
import { tail } from './text/tail.ts';
import { tee } from './text/tee.ts';
import { tr } from './text/tr.ts';
import { uniq } from './text/uniq.ts';
import { wc } from './text/wc.ts';
import { adduser, groupAdders, groupdel, useradd, userdel, usermod } from './users/administration.ts';
import { getent, groups, id, whoami } from './users/identity.ts';
import { su, sudo } from './users/switching.ts';

export const unixCommands: readonly Command[] = [
  adduser,
  awk,
  base64,
  basename,
  bc,
  cat,
  chgrp,
  chmod,
  chown,
  clear,
  cmp,
  column,
  comm,
  cp,
  cut,
  date,
  dd,
  diff,
  dirname,
  dos2unix,
  du,
  egrep,
  env,
  expand,
  expr,
  fgrep,
  file,
  find,
  fold,
  getent,
  grep,
  groupdel,
  groups,
  gunzip,
  gzip,
  head,
  hexdump,
  hostname,
  id,
  join,
  kill,
  less,
  ll,
  ls,
  man,
  md5sum,
  mkdir,
  mktemp,
  more,
  mv,
  nl,
  nohup,
  nproc,
  od,
  paste,
  printenv,
  ps,
  readlink,
  realpath,
  rev,
  rm,
  rmdir,
  sed,
  seq,
  sha1sum,
  sha256sum,
  sha512sum,
  shuf,
  sleep,
  sort,
  split,
  stat,
  su,
  sudo,
  tac,
  tail,
  tar,
  tee,
  timeout,
  touch,
  tr,
  tree,
  uname,
  uniq,
  unix2dos,
  unzip,
  useradd,
  userdel,
  usermod,
  wc,
  whereis,
  which,
  whoami,
  xargs,
  xxd,
  yes,
  zcat,
  zip,
  ...editors,
  ...groupAdders,
  ...installSteps,
];
