import { findFiles } from '../../build/findFiles.ts';
import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import type { DiskService } from '../../disk/DiskService.ts';
import { nameOf, parentOf, resolvePath } from '../../disk/paths.ts';
import { type FileEntry, readStart } from '../../engine/workbench/files.ts';
import { HdfsView } from '../../engine/workbench/HdfsView.ts';
import { RemoteError } from '../../platform/remote.ts';
import { similarTo } from './spelling.ts';

/** A file system as the coach sees it: whatever cannot be read counts as absent. */
export abstract class Files {
  /** The entries of a folder. */
  abstract list(folder: string): FileEntry[];

  /** The first megabyte of a file. */
  abstract start(path: string): Promise<Uint8Array | undefined>;

  has(path: string): boolean {
    return path === '/' || this.list(parentOf(path)).some(({ name }) => name === nameOf(path));
  }

  /** A path beside this one with nearly its name. */
  similarTo(path: string): string | undefined {
    const names = this.list(parentOf(path)).map(({ name }) => name);
    const similar = names.find((name) => name.startsWith(`${nameOf(path)}.`)) ?? similarTo(nameOf(path), names);
    return similar && resolvePath(parentOf(path), similar);
  }
}

function unlessRefused<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof RemoteError) return undefined;
    throw error;
  }
}

export class LocalFiles extends Files {
  readonly #disk: DiskService;

  constructor(private readonly lab: Lab) {
    super();
    this.#disk = lab.disk.as(LOGIN_USER);
  }

  list(folder: string): FileEntry[] {
    return unlessRefused(() => this.#disk.list(folder)) ?? [];
  }

  /** The paths of all files below a folder. */
  below(folder: string): string[] {
    return unlessRefused(() => findFiles(this.#disk, folder)) ?? [];
  }

  async start(path: string): Promise<Uint8Array | undefined> {
    const content = unlessRefused(() => this.#disk.read(path));
    return content && (await readStart(this.lab.store.contents, content)).bytes;
  }

  async whole(path: string): Promise<Uint8Array | undefined> {
    const content = unlessRefused(() => this.#disk.read(path));
    return content && this.lab.store.contents.read(content);
  }
}

export class HdfsFiles extends Files {
  readonly #view: HdfsView;

  constructor(private readonly lab: Lab) {
    super();
    this.#view = new HdfsView(lab);
  }

  list(folder: string): FileEntry[] {
    return (this.lab.daemons.isRunning('namenode') && unlessRefused(() => this.#view.list(folder))) || [];
  }

  async start(path: string): Promise<Uint8Array | undefined> {
    try {
      return (await this.#view.read(path)).bytes;
    } catch {
      return undefined;
    }
  }
}
