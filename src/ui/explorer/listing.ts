import type { ProjectLanguage } from '../../build/projects.ts';
import { resolvePath } from '../../disk/paths.ts';
import type { Place } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';
import type { Role } from './selection.ts';

/** A row of a tree: a file, a folder, or a remark in place of files. */
export interface Row {
  /** The path, unless several rows stand for one folder. */
  readonly id: string;
  readonly path: string;
  readonly name: string;
  readonly kind: 'file' | 'directory' | 'remark';
  readonly role?: Role;
  /** Of a project, and of its `src`. */
  readonly language?: ProjectLanguage;
  readonly size?: number;
  readonly children?: readonly string[];
}

/** Rows by id. */
export type Listing = ReadonlyMap<string, Row>;

export type ChildrenOf = (folder: Row) => Promise<Row[]>;

/** More would make the page slow, and nobody reads that far. */
const MOST_ROWS = 300;

/** Reads `root` and the open folders that can be seen below it. */
export async function readListing(childrenOf: ChildrenOf, root: string, open: readonly string[]): Promise<Listing> {
  const rows = new Map<string, Row>();
  const readFolder = async (folder: Row): Promise<void> => {
    const children = await shownIn(folder, childrenOf);
    rows.set(folder.id, { ...folder, children: children.map(({ id }) => id) });
    for (const child of children) rows.set(child.id, child);
    await Promise.all(children.filter(({ id, kind }) => kind === 'directory' && open.includes(id)).map(readFolder));
  };
  await readFolder({ id: root, path: root, name: root, kind: 'directory' });
  return rows;
}

async function shownIn(folder: Row, childrenOf: ChildrenOf): Promise<Row[]> {
  const remark = (name: string): Row => ({ id: `${folder.id}//remark`, path: folder.path, kind: 'remark', name });
  try {
    const children = await childrenOf(folder);
    if (children.length === 0) return [remark('Empty')];
    const hidden = children.length - MOST_ROWS;
    return hidden > 0
      ? [...children.slice(0, MOST_ROWS), remark(`${hidden} more: list them in the terminal`)]
      : children;
  } catch (error) {
    return [remark((error as Error).message)];
  }
}

/** What a folder holds, folders first. */
export async function rowsIn(place: Place, folder: string): Promise<Row[]> {
  const entries = (await engine[place].list(folder)).filter(({ name }) => !name.startsWith('.'));
  return entries
    .toSorted((a, b) => a.kind.localeCompare(b.kind))
    .map(({ name, kind, size }) => ({
      id: resolvePath(folder, name),
      path: resolvePath(folder, name),
      name,
      kind,
      size,
    }));
}
