import type { DiskService } from '../disk/DiskService.ts';
import { EXECUTE, READ } from '../disk/modes.ts';

/** The paths of all files below a folder, as far as the user may look. */
export function findFiles(disk: DiskService, folder: string): string[] {
  if (disk.status(folder)?.kind !== 'directory' || !disk.permits(folder, READ | EXECUTE)) return [];
  return disk
    .list(folder)
    .flatMap(({ name, kind }) => (kind === 'file' ? [`${folder}/${name}`] : findFiles(disk, `${folder}/${name}`)));
}
