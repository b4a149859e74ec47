import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import type { DiskService } from '../../disk/DiskService.ts';
import { findFiles } from '../../build/findFiles.ts';
import { EXECUTE, READ, WRITE } from '../../disk/modes.ts';
import { parentOf } from '../../disk/paths.ts';
import type { Content, Extent } from '../../storage/content.ts';
import { blobOf, type FileEntry, type FileStart, type FileView, readStart, versionOf } from './files.ts';
import type { Keeper } from './Keeper.ts';

const UPLOAD_CHUNK_BYTES = 8 << 20;

/** The local disk, with the rights of the user `hadoop`. */
export class DiskView implements FileView {
  readonly #disk: DiskService;

  constructor(
    private readonly lab: Lab,
    private readonly keeper: Keeper,
  ) {
    this.#disk = lab.disk.as(LOGIN_USER);
  }

  list(path: string): FileEntry[] {
    return this.#disk.list(path);
  }

  kindOf(path: string): FileEntry['kind'] | undefined {
    return this.#disk.status(path)?.kind;
  }

  /** The paths of all files below a folder whose names end in `suffix`. */
  find(folder: string, suffix: string): string[] {
    return findFiles(this.#disk, folder).filter((path) => path.endsWith(suffix));
  }

  /** Whether a file could be made at this path, along with any folders that are missing, without `sudo`. */
  canCreate(path: string): boolean {
    const folder = parentOf(path);
    const kind = this.kindOf(folder);
    return kind ? kind === 'directory' && this.#disk.permits(folder, WRITE | EXECUTE) : this.canCreate(folder);
  }

  /** The paths of all folders below one. */
  folders(folder: string): string[] {
    const children = this.#disk.permits(folder, READ | EXECUTE) ? this.list(folder) : [];
    const paths = children.filter(({ kind }) => kind === 'directory').map(({ name }) => `${folder}/${name}`);
    return paths.flatMap((path) => [path, ...this.folders(path)]);
  }

  version(path: string): string | undefined {
    return this.kindOf(path) === 'file' ? versionOf(this.#disk.read(path)) : undefined;
  }

  read(path: string): Promise<FileStart> {
    return readStart(this.lab.store.contents, this.#disk.read(path));
  }

  /** Creates or replaces a file, whole or not at all. Resolves to its version. */
  write(path: string, data: Blob): Promise<string> {
    return this.keeper.during(async () => {
      const content = await this.#add(data);
      this.#disk.makeDirectory(parentOf(path), { parents: true });
      this.#disk.write(path, content);
      return versionOf(this.#disk.read(path));
    });
  }

  download(path: string): Promise<Blob> {
    return blobOf(this.lab.store.contents, this.#disk.read(path));
  }

  async #add(data: Blob): Promise<Content> {
    const extents: Extent[] = [];
    for (let start = 0; start < data.size; start += UPLOAD_CHUNK_BYTES) {
      const bytes = new Uint8Array(await data.slice(start, start + UPLOAD_CHUNK_BYTES).arrayBuffer());
      extents.push(...(await this.lab.store.contents.add(bytes)));
    }
    return extents;
  }
}
