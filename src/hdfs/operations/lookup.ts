// Operations that only look at the tree.
import { EXECUTE, READ } from '../modes.ts';
import { type Inode, SNAPSHOT_FOLDER } from '../namespace/Inode.ts';
import { keptBySnapshots, type Usage, usageOf } from '../namespace/usage.ts';
import { Walk } from '../namespace/Walk.ts';
import type { Quota } from '../rows.ts';
import type { Request } from './Request.ts';

export interface EntryStatus {
  readonly name: string;
  readonly length: number;
  readonly isDirectory: boolean;
  readonly replication: number;
  readonly blockSize: number;
  readonly modified: number;
  readonly accessed: number;
  readonly mode: number;
  readonly owner: string;
  readonly group: string;
  readonly hasAcl?: boolean;
  readonly isSnapshottable?: boolean;
}

export interface Summary {
  readonly live: Usage;
  /** What only snapshots still hold. */
  readonly inSnapshots: Usage;
  readonly quota: Quota;
  readonly isRoot: boolean;
}

const SNAPSHOT_FOLDER_STATUS: EntryStatus = {
  name: SNAPSHOT_FOLDER,
  length: 0,
  isDirectory: true,
  replication: 0,
  blockSize: 0,
  modified: 0,
  accessed: 0,
  mode: 0o777,
  owner: '',
  group: '',
};

export function statusOf({ row }: Inode): EntryStatus {
  const { name, modified, accessed, mode, owner, group, file, isSnapshottable } = row;
  const { length = 0, replication = 0, blockSize = 0 } = file ?? {};
  const hasAcl = row.acl && true;
  return {
    name,
    length,
    isDirectory: !file,
    replication,
    blockSize,
    modified,
    accessed,
    mode,
    owner,
    group,
    hasAcl,
    isSnapshottable,
  };
}

function status(request: Request, path: string): EntryStatus | null {
  // The superuser hears that nothing lies below a file; everybody else is refused.
  const walk = request.caller.isUnchecked ? new Walk(request.nameNode.namespace.root, path) : request.walk(path);
  if (walk.isSnapshotFolder) return SNAPSHOT_FOLDER_STATUS;
  return walk.inode ? statusOf(walk.inode) : null;
}

/** A file lists as itself, under an empty name. Null if nothing is there. */
function list(request: Request, path: string): EntryStatus[] | null {
  const walk = request.walk(path);
  if (walk.isSnapshotFolder) return walk.deepest.snapshots().map(statusOf);
  const { inode } = walk;
  if (!inode) return null;
  if (!inode.isDirectory) return [{ ...statusOf(inode), name: '' }];
  request.caller.require(READ | EXECUTE, inode);
  return inode.children().map(statusOf);
}

function summary(request: Request, path: string): Summary {
  const top = request.walk(path).existing();
  const inodes = top.subtree();
  for (const inode of inodes) if (inode.isDirectory) request.caller.require(READ | EXECUTE, inode);
  const quota = top.row.quota ?? {};
  return { live: usageOf(inodes), inSnapshots: usageOf(keptBySnapshots(top)), quota, isRoot: !top.parent };
}

function checkAccess(request: Request, path: string, access: number): void {
  request.caller.require(access, request.walk(path).existing('Path not found:'));
}

export const lookupOperations = { status, list, summary, checkAccess };
