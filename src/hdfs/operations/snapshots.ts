import { READ } from '../modes.ts';
import { type Inode, SNAPSHOT_FOLDER } from '../namespace/Inode.ts';
import { type Difference, differencesBetween, reversed } from '../namespace/snapshotDiff.ts';
import { isValidPath } from '../namespace/Walk.ts';
import { Refusal } from '../Refusal.ts';
import type { InodeRow } from '../rows.ts';
import { touch } from './entries.ts';
import { type EntryStatus, statusOf } from './lookup.ts';
import type { Request } from './Request.ts';

export interface SnapshotListing extends EntryStatus {
  readonly path: string;
  /** A snapshot's own number, or how many snapshots a directory has. */
  readonly number: number;
}

function allowSnapshots(request: Request, path: string): void {
  request.caller.requireSuperuser('allowSnapshot');
  const directory = request.walkToChange(path, `Cannot allow snapshot for ${path}`).directory();
  for (const [relation, relatives] of [
    ['ancestor', directory.lineage()],
    ['subdirectory', directory.subtree()],
  ] as const) {
    const other = relatives.find((inode) => inode !== directory && inode.row.isSnapshottable);
    if (!other) continue;
    const reason = `the ${relation} ${other.path} is already a snapshottable directory.`;
    throw new Refusal('snapshot', `Nested snapshottable directories not allowed: path=${path}, ${reason}`);
  }
  request.nameNode.namespace.update(directory, { isSnapshottable: true });
}

function disallowSnapshots(request: Request, path: string): void {
  request.caller.requireSuperuser('disallowSnapshot');
  const directory = request.walkToChange(path, `Cannot disallow snapshot for ${path}`).directory();
  if (directory.snapshots().length > 0) {
    const advice = 'Please redo the operation after removing all the snapshots.';
    throw new Refusal('snapshot', `The directory ${path} has snapshot(s). ${advice}`);
  }
  request.nameNode.namespace.update(directory, { isSnapshottable: undefined });
}

/** Null names it after the time. Returns its path. */
function createSnapshot(request: Request, path: string, wanted: string | null): string {
  const { namespace, blocks } = request.nameNode;
  const directory = owned(request, path, `Cannot create snapshot for ${path}`);
  const name = wanted ?? nameForTime(request.nameNode.now());
  requireSnapshotName(name);
  if (directory.snapshot(name)) {
    throw new Refusal('snapshot', `Failed to add snapshot: there is already a snapshot with the same name "${name}".`);
  }
  const freeze = (inode: Inode, parent: Inode, changes: Partial<InodeRow> = {}): Inode => {
    const { file } = inode.row;
    const closed = file && { ...file, length: blocks.lengthOf(file), writer: undefined };
    const copy = namespace.add(parent, {
      ...inode.row,
      file: closed,
      origin: inode.id,
      isSnapshottable: undefined,
      ...changes,
    });
    for (const child of inode.children()) freeze(child, copy);
    return copy;
  };
  touch(request, directory);
  const snapshotNumber = namespace.all().reduce((last, { row }) => Math.max(last, row.snapshotNumber ?? -1), -1) + 1;
  return freeze(directory, directory, { name, snapshotNumber }).path;
}

function renameSnapshot(request: Request, path: string, from: string, to: string): void {
  const directory = owned(request, path, `Cannot rename snapshot for ${path}`);
  requireSnapshotName(to);
  if (from === to) return;
  const snapshot = directory.snapshot(from);
  if (!snapshot) throw new Refusal('snapshot', `The snapshot ${from} does not exist for directory ${path}`);
  if (directory.snapshot(to)) throw new Refusal('snapshot', `The snapshot ${to} already exists for directory ${path}`);
  request.nameNode.namespace.move(snapshot, directory, to);
}

function deleteSnapshot(request: Request, path: string, name: string): void {
  const snapshot = owned(request, path, `Cannot delete snapshot for ${path}`).snapshot(name);
  if (!snapshot)
    throw new Refusal('snapshot', `Cannot delete snapshot ${name} from path ${path}: the snapshot does not exist.`);
  request.nameNode.namespace.remove(snapshot);
}

/** An empty name stands for the directory as it is now. The directory may lie below the one that has the snapshots. */
function snapshotDiff(
  request: Request,
  path: string,
  from: string,
  to: string,
): { root: string; differences: Difference[] } {
  const directory = request.walk(path).directory();
  const root = directory.lineage().find(({ row }) => row.isSnapshottable);
  if (!root) throw new Refusal('snapshot', `The path ${path} is neither snapshottable nor under a snapshot root!`);
  const [first, second] = [from, to].map((name) => {
    const picture =
      name === ''
        ? directory
        : root
            .snapshot(name)
            ?.subtree()
            .find(({ row }) => row.origin === directory.id);
    if (!picture) throw new Refusal('snapshot', `Cannot find the snapshot of directory ${root.path} with name ${name}`);
    for (const inode of picture.subtree()) if (inode.isDirectory) request.caller.require(READ, inode);
    return picture;
  });
  const ageOf = (name: string): number => root.snapshot(name)?.row.snapshotNumber ?? Infinity;
  const differences =
    ageOf(from) <= ageOf(to) ? differencesBetween(first, second) : reversed(differencesBetween(second, first));
  return { root: root.path, differences };
}

function listSnapshots(request: Request, path: string): SnapshotListing[] {
  const directory = snapshottable(request.walk(path).directory());
  request.caller.require(READ, directory);
  return directory
    .snapshots()
    .map((inode) => ({ ...statusOf(inode), path: inode.path, number: inode.row.snapshotNumber! }));
}

/** The superuser sees them all, and others their own. */
function listSnapshottable({ nameNode, caller }: Request): SnapshotListing[] {
  return nameNode.namespace
    .all()
    .filter(({ row }) => row.isSnapshottable && (caller.isSuperuser || row.owner === caller.user))
    .map((inode) => ({ ...statusOf(inode), path: inode.path, number: inode.snapshots().length }))
    .sort((left, right) => (left.path < right.path ? -1 : 1));
}

function owned(request: Request, path: string, refusal: string): Inode {
  const directory = request.walkToChange(path, refusal).directory();
  request.caller.requireOwnership(directory);
  return snapshottable(directory);
}

function snapshottable(directory: Inode): Inode {
  if (directory.row.isSnapshottable) return directory;
  throw new Refusal('snapshot', `Directory is not a snapshottable directory: ${directory.path}`);
}

function requireSnapshotName(name: string): void {
  if (name !== '' && name !== SNAPSHOT_FOLDER && !name.includes('/') && isValidPath(`/${name}`)) return;
  throw new Refusal('invalidPath', `Invalid path name Invalid snapshot name: ${name}`);
}

/** Such as `s20200229-134500.000`. */
const nameForTime = (time: number): string =>
  `s${new Date(time).toISOString().replaceAll(/[-:Z]/g, '').replace('T', '-')}`;

export const snapshotOperations = {
  allowSnapshots,
  disallowSnapshots,
  createSnapshot,
  renameSnapshot,
  deleteSnapshot,
  snapshotDiff,
  listSnapshots,
  listSnapshottable,
};
