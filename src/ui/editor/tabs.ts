import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { STARTERS } from '../../platform/places.ts';
import { siteName } from '../boot/site.ts';

/** The lab has two file systems. */
export type Place = 'disk' | 'hdfs';

export interface LabFile {
  readonly place: Place;
  readonly path: string;
}

export interface Position {
  readonly lineNumber: number;
  readonly column: number;
}

interface Tabs {
  readonly files: readonly LabFile[];
  /** The id of the file in front. */
  readonly active?: string;
}

export const idOf = ({ place, path }: LabFile): string => `${place}:${path}`;

const starters = [STARTERS.java, STARTERS.typescript].map((path): LabFile => ({ place: 'disk', path }));

export const useTabs = create(
  persist((): Tabs => ({ files: starters, active: idOf(starters[0]) }), { name: siteName('tabs') }),
);

/** A request that the editor take the focus, and go to a position. */
export const useReveal = create<{ request?: { readonly id: string; readonly position?: Position } }>(() => ({}));

export const activeFile = ({ files, active }: Tabs = useTabs.getState()): LabFile | undefined =>
  files.find((file) => idOf(file) === active);

export function openFile(file: LabFile, position?: Position): void {
  const id = idOf(file);
  useTabs.setState(({ files }) => ({
    files: files.some((open) => idOf(open) === id) ? files : [...files, file],
    active: id,
  }));
  useReveal.setState({ request: { id, position } });
}

export function closeFile(file: LabFile): void {
  useTabs.setState(({ files, active }) => {
    const index = files.findIndex((open) => idOf(open) === idOf(file));
    if (index < 0) return {};
    const remaining = files.toSpliced(index, 1);
    const neighbour = remaining.at(Math.min(index, remaining.length - 1));
    return { files: remaining, active: active === idOf(file) ? neighbour && idOf(neighbour) : active };
  });
}
