// Operations that change the shape of the tree.
import { WRITE } from '../modes.ts';
import { joinPath } from '../namespace/Inode.ts';
import { requireRoom, usageOf } from '../namespace/usage.ts';
import { Refusal } from '../Refusal.ts';
import {
  addEntry,
  addParents,
  type Masked,
  removeEntry,
  requireNoSnapshots,
  requireValidName,
  touch,
} from './entries.ts';
import type { Request } from './Request.ts';

function makeDirectories(request: Request, path: string, asked: Masked): void {
  const walk = request.walkToChange(path, `Cannot create directory ${path}`, { isCreating: true });
  if (walk.inode?.isDirectory) return;
  if (walk.inode) throw new Refusal('exists', `Path is not a directory: ${path}`);
  request.caller.require(WRITE, walk.deepest);
  addEntry(request, addParents(request, walk.deepest, walk.missing.slice(0, -1), asked), walk.missing.at(-1)!, asked);
}

/** Returns false if there is nothing to delete, and for the root. */
function remove(request: Request, path: string, recursive: boolean): boolean {
  const { inode, parent } = request.walkToChange(path, `Cannot delete ${path}`);
  if (!inode) {
    if (parent) request.caller.require(WRITE, parent);
    return false;
  }
  request.caller.requireUnlinking(inode);
  request.caller.requireEmptying(inode);
  if (inode.childCount > 0 && !recursive)
    throw new Refusal('notEmpty', `\`${path} is non empty': Directory is not empty`);
  if (!parent) return false;
  removeEntry(request, inode);
  return true;
}

/** A target that is a directory receives the source under its own name. Never replaces anything. */
function rename(request: Request, from: string, to: string): boolean {
  const { caller, nameNode } = request;
  const refusal = `Cannot rename ${from}`;
  const source = request.walkToChange(from, refusal).inode;
  let target = request.walkToChange(to, refusal, { isCreating: true });
  if (!source?.parent) return false;
  if (target.inode?.isDirectory) target = request.walk(joinPath(target.inode.path, source.row.name));
  caller.requireUnlinking(source);
  caller.require(WRITE, target.ancestors.at(-1)!);
  requireNoSnapshots(source);
  if (target.inode) return target.inode === source;
  const { parent } = target;
  if (!parent || parent.lineage().includes(source)) return false;

  requireValidName(request, parent, target.missing[0]);
  const { files, directories, space } = usageOf(source.subtree());
  const alreadyCharged = source.lineage();
  const newlyCharged = parent.lineage().filter((directory) => !alreadyCharged.includes(directory));
  requireRoom(newlyCharged, files + directories, space);
  touch(request, source.parent);
  touch(request, parent);
  nameNode.namespace.move(source, parent, target.missing[0]);
  return true;
}

export const treeOperations = { makeDirectories, remove, rename };
