import type { DiskStatus } from '../../../disk/DiskService.ts';
import type { Call } from './Call.ts';
import { quoted } from './failures.ts';

export interface Entry {
  /** As the user would write it. */
  readonly path: string;
  readonly status: DiskStatus;
  readonly depth: number;
}

export interface Visitor {
  /** Returns false to leave out what is below the entry. */
  enter?(entry: Entry): Promise<boolean | void> | boolean | void;
  leave?(entry: Entry): Promise<void> | void;
  /** What comes before the reason when a path cannot be reached. */
  describe?(this: void, path: string): string;
}

export const joinPath = (folder: string, name: string): string =>
  folder.endsWith('/') ? folder + name : `${folder}/${name}`;

/** The last name of a path as it was written, without slashes after it. */
export const baseName = (path: string): string => /([^/]+)\/*$/.exec(path)?.[1] ?? path.slice(0, 1);

/** Visits a tree in the order of its names. It reports what it cannot reach, and goes on. */
export async function walk(call: Call, root: string, visitor: Visitor): Promise<void> {
  const { describe = (path: string) => `cannot access ${quoted(path)}` } = visitor;
  async function visit(path: string, depth: number): Promise<void> {
    let status!: DiskStatus;
    let children: DiskStatus[] = [];
    if (!(await call.attempt(describe(path), () => (status = call.files.inspect(path))))) return;
    const descends = (await visitor.enter?.({ path, status, depth })) !== false && status.kind === 'directory';
    if (descends) await call.attempt(describe(path), () => (children = call.files.list(path)));
    for (const { name } of children) await visit(joinPath(path, name), depth + 1);
    await visitor.leave?.({ path, status, depth });
  }
  await visit(root, 0);
}
