// What `-usage` and `-help` say of each subcommand. The terminal completes flags from it too.

export interface ManualPage {
  /** As Hadoop words it. Empty for an old spelling, which the list of subcommands leaves out. */
  readonly usage: string;
  readonly help: readonly string[];
}

const page = (usage: string, ...help: string[]): ManualPage => ({ usage, help });

const THREADS = '[-t <thread count>] [-q <thread pool queue size>]';
const THREAD_HELP = '-t, -q  Accepted, but one thread does the copying.';
const PUT_HELP = [
  '-f  Replace files that exist.',
  '-p  Keep the times, the owner and the mode.',
  '-l  Store one replica only.',
  '-d  Write straight to the name, with no ._COPYING_ file first.',
];
const PUT = page(
  `[-f] [-p] [-l] [-d] ${THREADS} <localsrc> ... <dst>`,
  'Copies from the local disk to HDFS. A source of - is standard input.',
  ...PUT_HELP,
  THREAD_HELP,
);
const GET = page(
  `[-f] [-p] [-crc] [-ignoreCrc] ${THREADS} <src> ... <localdst>`,
  'Copies from HDFS to the local disk.',
  '-f  Replace files that exist.',
  '-p  Keep the times, the owner and the mode.',
  '-crc  Also write a hidden checksum file.',
  '-ignoreCrc  Read without checking checksums.',
  THREAD_HELP,
);
const RECURSIVE = '-R  Also do it to everything below.';

export const MANUAL = {
  appendToFile: page(
    '[-n] <localsrc> ... <dst>',
    'Adds local files, or standard input for -, to the end of a file. Makes the file if need be.',
    '-n  Start a new block.',
  ),
  cat: page('[-ignoreCrc] <src> ...', 'Prints files.', '-ignoreCrc  Read without checking checksums.'),
  checksum: page(
    '[-v] <src> ...',
    "Prints each file's checksum. It depends on the block size, and is not what md5sum prints.",
    '-v  Also print the block size.',
  ),
  chgrp: page('[-R] GROUP PATH...', 'Changes the group. An owner may choose among their own groups.', RECURSIVE),
  chmod: page(
    '[-R] <MODE[,MODE]... | OCTALMODE> PATH...',
    'Changes permissions. Only the owner and the superuser may.',
    'OCTALMODE  Three digits for owner, group and others, each a sum of read 4, write 2 and execute 1.',
    '           A 1 in front sets the sticky bit.',
    'MODE  Who (u, g, o, a), then +, - or =, then what (r, w, x, X, t): for example u+x,go-w.',
    RECURSIVE,
  ),
  chown: page(
    '[-R] [OWNER][:[GROUP]] PATH...',
    'Changes the owner, the group or both. Only the superuser may give something away.',
    RECURSIVE,
  ),
  concat: page(
    '<target path> <src path> <src path> ...',
    'Moves the blocks of the sources to the end of the target. All must be in one directory.',
  ),
  copyFromLocal: PUT,
  copyToLocal: GET,
  count: page(
    '[-q] [-h] [-v] [-t [<storage type>]] [-u] [-x] [-e] [-s] <path> ...',
    'Counts the directories, files and bytes at and below each path.',
    '-q  Show the quotas too.',
    '-u  Show the quotas only.',
    '-t  With -q or -u, show the quotas for types of storage.',
    '-h  Write sizes in K, M and G.',
    '-v  Print a heading.',
    '-x  Leave out what only snapshots hold.',
    '-s  Show what only snapshots hold.',
    '-e  Show the erasure coding policy.',
  ),
  cp: page(
    `[-f] [-p | -p[topax]] [-d] ${THREADS} <src> ... <dst>`,
    'Copies files and directories.',
    '-f  Replace files that exist.',
    '-p  Keep times (t), owner (o), permissions (p), ACL (a), extended attributes (x). Alone it means -ptop.',
    '-d  Write straight to the name, with no ._COPYING_ file first.',
    THREAD_HELP,
  ),
  createSnapshot: page(
    '<snapshotDir> [<snapshotName>]',
    'Freezes a directory under .snapshot. First allow it with hdfs dfsadmin -allowSnapshot.',
  ),
  deleteSnapshot: page('<snapshotDir> <snapshotName>', 'Deletes a snapshot.'),
  df: page(
    '[-h] [<path> ...]',
    'Shows the capacity of the file system and how much is used.',
    '-h  Write sizes in K, M and G.',
  ),
  du: page(
    '[-s] [-h] [-v] [-x] <path> ...',
    'Shows the size of each entry of a directory, and the space that it takes with all its replicas.',
    '-s  Show one total for each path.',
    '-h  Write sizes in K, M and G.',
    '-v  Print a heading.',
    '-x  Leave out what only snapshots hold.',
  ),
  dus: page('', 'The old spelling of -du -s.'),
  expunge: page(
    '[-immediate] [-fs <path>]',
    'Deletes what has been in the trash for longer than fs.trash.interval minutes.',
    '-immediate  Empty the whole trash.',
    '-fs  Use the trash of this file system.',
  ),
  find: page(
    '<path> ... <expression> ...',
    'Lists what lies at and below the paths and passes every test.',
    '-name PATTERN  The name matches.',
    '-iname PATTERN  The name matches in any letter case.',
    '-print, -print0  Print the path, and after it a line break or a zero byte.',
  ),
  get: GET,
  getfacl: page('[-R] <path>', 'Prints the access control list.', RECURSIVE),
  getfattr: page(
    '[-R] {-n name | -d} [-e en] <path>',
    'Prints extended attributes.',
    '-n  Print this one.',
    '-d  Print all.',
    '-e  Write values as text, hex or base64.',
    RECURSIVE,
  ),
  getmerge: page(
    '[-nl] [-skip-empty-file] <src> <localdst>',
    'Joins the files of a directory into one local file.',
    '-nl  Add a line break after each file.',
    '-skip-empty-file  Add none for an empty file.',
  ),
  head: page('<file>', 'Prints the first kilobyte of a file.'),
  help: page('[cmd ...]', 'Explains the subcommands that are named, or all of them.'),
  ls: page(
    '[-C] [-d] [-h] [-q] [-R] [-t] [-S] [-r] [-u] [-e] [<path> ...]',
    'Lists directories; with no path, your home in HDFS.',
    'The columns are permissions, replication, owner, group, size, time and path.',
    '-C  Print the paths only.',
    '-d  List a directory itself, not what is in it.',
    '-h  Write sizes in K, M and G.',
    '-q  Print ? for characters that cannot be shown.',
    '-R  List everything below.',
    '-t  Put the newest first.',
    '-S  Put the largest first.',
    '-r  Reverse the order.',
    '-u  Use the time of the last read, not of the last change.',
    '-e  Show the erasure coding policy.',
  ),
  lsr: page('', 'The old spelling of -ls -R.'),
  mkdir: page('[-p] <path> ...', 'Makes directories.', '-p  Make missing parents, and accept a directory that exists.'),
  moveFromLocal: page(
    '[-f] [-p] [-l] [-d] <localsrc> ... <dst>',
    'Like -put, but deletes the local files.',
    ...PUT_HELP,
  ),
  moveToLocal: page('<src> <localdst>', 'Hadoop does not implement this. Use -get and then -rm.'),
  mv: page('<src> ... <dst>', 'Moves or renames within one file system. It never replaces a file.'),
  put: PUT,
  renameSnapshot: page('<snapshotDir> <oldName> <newName>', 'Renames a snapshot.'),
  rm: page(
    '[-f] [-r|-R] [-skipTrash] [-safely] <src> ...',
    'Deletes files.',
    '-r, -R  Delete directories too, with all in them.',
    '-f  Accept a path that does not exist.',
    '-skipTrash  Delete for good, even if the trash is on.',
    '-safely  Ask before deleting more than hadoop.shell.safely.delete.limit.num.files files.',
  ),
  rmdir: page(
    '[--ignore-fail-on-non-empty] <dir> ...',
    'Deletes empty directories.',
    '--ignore-fail-on-non-empty  Pass over the others in silence.',
  ),
  rmr: page('', 'The old spelling of -rm -r.'),
  setfacl: page(
    '[-R] [{-b|-k} {-m|-x <acl_spec>} <path>]|[--set <acl_spec> <path>]',
    'Changes the access control list. An <acl_spec> looks like user:alice:rw-,default:group:staff:r-x.',
    '-m  Add or change entries.',
    '-x  Remove entries.',
    '--set  Replace the list. It must have entries for user, group and other.',
    '-b  Remove all but those three.',
    '-k  Remove the default entries.',
    RECURSIVE,
  ),
  setfattr: page(
    '{-n name [-v value] | -x name} <path>',
    'Changes an extended attribute, whose name looks like user.source.',
    '-n  Set this one.',
    '-v  Its value: text, 0x and hex digits, or 0s and base64.',
    '-x  Remove this one.',
  ),
  setrep: page(
    '[-R] [-w] <rep> <path> ...',
    'Sets how many replicas each block of a file, or of every file below a directory, should have.',
    '-w  Wait until it has them.',
    '-R  Changes nothing.',
  ),
  stat: page(
    '[format] <path> ...',
    'Prints facts in a format: name %n, kind %F, size %b, block size %o, replication %r, owner %u, group %g,',
    'mode %a or %A, time of the last change %y or %Y, and of the last read %x or %X. The default is %y.',
  ),
  tail: page(
    '[-f] [-s <sleep interval>] <file>',
    'Prints the last kilobyte of a file.',
    '-f  Go on printing what is added, until Ctrl+C.',
    '-s  The milliseconds between looks.',
  ),
  test: page(
    '-[defswrz] <path>',
    'Exits with 0 if the path passes the test, and with 1 if not.',
    '-e  It exists.',
    '-d  It is a directory.',
    '-f  It is a file.',
    '-s  It holds some bytes.',
    '-z  It holds none.',
    '-r  You may read it.',
    '-w  You may write to it.',
  ),
  text: page(
    '[-ignoreCrc] <src> ...',
    'Prints files like -cat, but unpacks compressed files and SequenceFiles.',
    '-ignoreCrc  Read without checking checksums.',
  ),
  touch: page(
    '[-a] [-m] [-t TIMESTAMP (yyyyMMdd:HHmmss) ] [-c] <path> ...',
    'Sets the times of a file to now. Makes an empty file if there is none.',
    '-a  Set only the time of the last read.',
    '-m  Set only the time of the last change.',
    '-t  Use this time.',
    '-c  Make no file.',
  ),
  touchz: page('<path> ...', 'Makes empty files. It refuses a file that holds something.'),
  truncate: page(
    '[-w] <length> <path> ...',
    'Cuts files down to a length in bytes.',
    '-w  Wait until the last block is cut.',
  ),
  usage: page('[cmd ...]', 'Shows the flags of the subcommands that are named, or of all of them.'),
};

export type SubcommandName = keyof typeof MANUAL;

export const isSubcommand = (name: string): name is SubcommandName => Object.hasOwn(MANUAL, name);

export const SUBCOMMAND_NAMES = Object.keys(MANUAL) as SubcommandName[];
