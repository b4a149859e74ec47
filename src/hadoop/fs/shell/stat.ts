// The subcommands that scripts use to ask about one path.
import { toSecond } from '../../../hdfs/formats.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { AccessControlException } from '../../security/AccessControlException.ts';
import type { FileStatus } from '../FileStatus.ts';
import { FsAction } from '../permission/FsAction.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

const FIELDS: Record<string, ((status: FileStatus) => string | number | bigint) | undefined> = {
  a: (status) => status.getPermission().toOctal(),
  A: (status) => status.getPermission().toString(),
  b: (status) => status.getLen(),
  F: (status) => (status.isFile() ? 'regular file' : 'directory'),
  g: (status) => status.getGroup(),
  n: (status) => status.getPath().getName(),
  o: (status) => status.getBlockSize(),
  r: (status) => status.getReplication(),
  u: (status) => status.getOwner(),
  x: (status) => toSecond(status.getAccessTime()),
  X: (status) => status.getAccessTime(),
  y: (status) => toSecond(status.getModificationTime()),
  Y: (status) => status.getModificationTime(),
};

export function stat(shell: Invocation): void {
  const isRecursive = shell.takeFlags({ flags: ['R'] }).has('R');
  const format = shell.args[0].includes('%') ? shell.args.shift()! : '%y';
  shell.takeFlags({ flags: ['R'] });
  shell.eachBelow(isRecursive, ({ status }) =>
    shell.out.println(format.replaceAll(/%(.?)/gs, (_, letter: string) => String(FIELDS[letter]?.(status) ?? letter))),
  );
}

const TESTS: Record<string, (item: Item) => boolean> = {
  e: () => true,
  d: ({ status }) => status.isDirectory(),
  f: ({ status }) => status.isFile(),
  s: ({ status }) => status.getLen() > 0,
  z: ({ status }) => status.getLen() === 0n,
  r: (item) => permits(item, FsAction.READ),
  w: (item) => permits(item, FsAction.WRITE),
};

export function test(shell: Invocation): void {
  const [flag, another] = shell.takeFlags({ flags: Object.keys(TESTS), most: 1 }).keys();
  if (!flag) throw new IllegalArgumentException('No test flag given');
  if (another) throw new IllegalArgumentException('Only one test flag is allowed');
  shell.each((item) => {
    if (!item.found || !TESTS[flag](item)) shell.status = 1;
  });
}

function permits({ fileSystem, path }: Item, action: FsAction): boolean {
  try {
    fileSystem.access(path, action);
    return true;
  } catch (error) {
    if (error instanceof AccessControlException) return false;
    throw error;
  }
}
