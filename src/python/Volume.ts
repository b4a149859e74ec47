import { type DiskService, type DiskStatus, disk } from '../disk/DiskService.ts';
import { sizeOf, sliceOf } from '../storage/content.ts';
import { contents } from '../storage/remoteContents.ts';

export type FileStatus = Pick<DiskStatus, 'kind' | 'size' | 'mode' | 'modified'>;

/** Files as a C program uses them: by ranges. Failures are `RemoteError`s that name an errno. */
export interface Volume extends Pick<DiskService, 'permits' | 'makeDirectory' | 'remove' | 'rename' | 'change'> {
  status(path: string): FileStatus | null;
  names(path: string): string[];
  create(path: string): void;
  read(path: string, position: number, length: number): Uint8Array;
  write(path: string, position: number, bytes: Uint8Array): void;
  resize(path: string, size: number): void;
}

/** The lab's disk. Every write goes straight to it, so what Python has flushed survives Ctrl+C. */
export const labVolume: Volume = {
  status: disk.status,
  permits: disk.permits,
  makeDirectory: disk.makeDirectory,
  remove: disk.remove,
  rename: disk.rename,
  change: disk.change,
  names: (path) => disk.list(path).map(({ name }) => name),
  create: (path) => disk.write(path, []),
  read: (path, position, length) => contents.read(sliceOf(disk.read(path), position, position + length)),

  write(path, position, bytes) {
    if (position === disk.status(path)?.size) return disk.append(path, contents.add(bytes));
    const before = disk.read(path);
    const gap = contents.add(new Uint8Array(Math.max(position - sizeOf(before), 0)));
    const after = sliceOf(before, position + bytes.length);
    disk.write(path, [...sliceOf(before, 0, position), ...gap, ...contents.add(bytes), ...after]);
  },

  resize(path, size) {
    const kept = size === 0 ? [] : sliceOf(disk.read(path), 0, size);
    disk.write(path, [...kept, ...contents.add(new Uint8Array(size - sizeOf(kept)))]);
  },
};
