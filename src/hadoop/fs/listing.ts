import { FileNotFoundException } from '../../java/library/io/exceptions.ts';
import type { FileStatus } from './FileStatus.ts';
import type { FileSystem } from './FileSystem.ts';
import type { PathFilter } from './interfaces.ts';
import type { Path } from './Path.ts';

export function statusOrNull(fileSystem: FileSystem, path: Path): FileStatus | null {
  try {
    return fileSystem.getFileStatus(path);
  } catch (error) {
    if (error instanceof FileNotFoundException) return null;
    throw error;
  }
}

/** Every overload of `listStatus`, given a way to list one path. */
export function listEach(
  paths: Path | Path[],
  filter: PathFilter | undefined,
  list: (path: Path) => FileStatus[],
): FileStatus[] {
  const statuses = [paths].flat().flatMap(list);
  return filter ? statuses.filter((status) => filter.accept(status.getPath())) : statuses;
}
