import { resolvePath } from '../../disk/paths.ts';
import type { FileEntry } from '../../engine/workbench/files.ts';
import { engine } from '../engine/engine.ts';
import type { Place } from '../editor/tabs.ts';

/** A row of a tree: a file, a folder, or a remark in place of files. */
export interface Row {
  readonly name: string;
  readonly kind: FileEntry['kind'] | 'remark';
  readonly size?: number;
  readonly children?: readonly string[];
}

/** Rows by path. */
export type Listing = ReadonlyMap<string, Row>;

/** More would make the page slow, and nobody reads that far. */
const MOST_ROWS = 300;

/** Reads `root` and the open folders that can be seen below it. */
export async function readListing(place: Place, root: string, open: readonly string[]): Promise<Listing> {
  const rows = new Map<string, Row>();
  const readFolder = async (folder: string, row: Row): Promise<void> => {
    const children = (await childrenOf(place, folder)).map(
      (child) => [child.kind === 'remark' ? `${folder}//remark` : resolvePath(folder, child.name), child] as const,
    );
    rows.set(folder, { ...row, children: children.map(([path]) => path) });
    for (const [path, child] of children) rows.set(path, child);
    const openChildren = children.filter(([path, { kind }]) => kind === 'directory' && open.includes(path));
    await Promise.all(openChildren.map(([path, child]) => readFolder(path, child)));
  };
  await readFolder(root, { name: root, kind: 'directory' });
  return rows;
}

async function childrenOf(place: Place, folder: string): Promise<Row[]> {
  try {
    const entries = (await engine[place].list(folder)).filter(({ name }) => !name.startsWith('.'));
    if (entries.length === 0) return [{ kind: 'remark', name: 'Empty' }];
    const shown = entries.toSorted((a, b) => a.kind.localeCompare(b.kind)).slice(0, MOST_ROWS);
    const hidden = entries.length - shown.length;
    return hidden === 0 ? shown : [...shown, { kind: 'remark', name: `${hidden} more: list them in the terminal` }];
  } catch (error) {
    return [{ kind: 'remark', name: (error as Error).message }];
  }
}
