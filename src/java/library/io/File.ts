import type { DiskStatus } from '../../../disk/DiskService.ts';
import { EXECUTE, READ, WRITE } from '../../../disk/modes.ts';
import { currentProgram } from '../../../platform/program.ts';
import { withComponent } from '../../runtime/arrays.ts';
import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { compareStrings, hashOfString, isInstance } from '../../runtime/objects.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { Comparable } from '../lang/interfaces.ts';
import { URI } from '../net/URI.ts';
import { Path } from '../nio/file/Path.ts';
import { atExit } from '../../launcher/exit.ts';
import { IOException } from './exceptions.ts';
import { Serializable } from './interfaces.ts';
import { absolutePath, disk, localPathOf, onDisk, tidyPath, unusedName } from './localFiles.ts';

export abstract class FileFilter {
  static {
    defineInterface(this, 'java.io.FileFilter', { functional: 'accept' });
  }

  abstract accept(file: File): boolean;
}

export abstract class FilenameFilter {
  static {
    defineInterface(this, 'java.io.FilenameFilter', { functional: 'accept' });
  }

  abstract accept(folder: File, name: string): boolean;
}

/** The name of a file or folder on the local disk. It knows nothing of HDFS. */
export class File extends Comparable<File> {
  static {
    defineClass(this, 'java.io.File', [Serializable]);
  }

  static readonly separator = '/';
  static readonly separatorChar = 0x2f;
  static readonly pathSeparator = ':';
  static readonly pathSeparatorChar = 0x3a;

  readonly #path: string;

  constructor(path: string | URI);
  constructor(parent: File | string | null, child: string);
  constructor(first: File | URI | string | null, child?: string) {
    super();
    if (first instanceof URI) this.#path = tidyPath(localPathOf(first));
    else if (child === undefined) this.#path = tidyPath(first as string);
    else this.#path = tidyPath(first === null ? child : `${first.toString()}/${child}`);
  }

  static createTempFile(prefix: string, suffix: string | null, folder: File | null = null): File {
    if (prefix.length < 3) {
      throw new IllegalArgumentException(`Prefix string "${prefix}" too short: length must be at least 3`);
    }
    const file = new File(unusedName(folder?.getPath(), prefix, suffix ?? '.tmp'));
    file.createNewFile();
    return file;
  }

  getPath(): string {
    return this.#path;
  }

  getName(): string {
    return this.#path.slice(this.#path.lastIndexOf('/') + 1);
  }

  getParent(): string | null {
    const slash = this.#path.lastIndexOf('/');
    return slash < 0 || this.#path === '/' ? null : this.#path.slice(0, slash || 1);
  }

  getParentFile(): File | null {
    const parent = this.getParent();
    return parent === null ? null : new File(parent);
  }

  isAbsolute(): boolean {
    return this.#path.startsWith('/');
  }

  getAbsolutePath(): string {
    return this.isAbsolute() ? this.#path : tidyPath(`${currentProgram().directory}/${this.#path}`);
  }

  getAbsoluteFile(): File {
    return new File(this.getAbsolutePath());
  }

  getCanonicalPath(): string {
    return absolutePath(this.#path);
  }

  getCanonicalFile(): File {
    return new File(this.getCanonicalPath());
  }

  toURI(): URI {
    const path = this.getAbsolutePath();
    return new URI('file', null, this.isDirectory() && path !== '/' ? `${path}/` : path, null);
  }

  toPath(): Path {
    return Path.of(this.#path);
  }

  exists(): boolean {
    return this.#status() !== null;
  }

  isFile(): boolean {
    return this.#status()?.kind === 'file';
  }

  isDirectory(): boolean {
    return this.#status()?.kind === 'directory';
  }

  isHidden(): boolean {
    return this.getName().startsWith('.');
  }

  canRead(): boolean {
    return this.#permits(READ);
  }

  canWrite(): boolean {
    return this.#permits(WRITE);
  }

  canExecute(): boolean {
    return this.#permits(EXECUTE);
  }

  length(): bigint {
    return BigInt(this.#status()?.size ?? 0);
  }

  lastModified(): bigint {
    return BigInt(Math.floor(this.#status()?.modified ?? 0));
  }

  /** Returns null unless this is a folder that can be read. */
  list(filter: FilenameFilter | null = null): string[] | null {
    const entries = onDisk<DiskStatus[] | null>(
      () => (this.isDirectory() ? disk.list(absolutePath(this.#path)) : null),
      () => null,
    );
    return entries && entries.map(({ name }) => name).filter((name) => filter?.accept(this, name) ?? true);
  }

  /** Returns null unless this is a folder that can be read. */
  listFiles(filter: FileFilter | FilenameFilter | null = null): File[] | null {
    const accepts = (file: File): boolean =>
      isInstance(filter, FilenameFilter)
        ? filter.accept(this, file.getName())
        : ((filter as FileFilter | null)?.accept(file) ?? true);
    const files = this.list()?.map((name) => new File(this, name));
    return files ? withComponent(files.filter(accepts), File) : null;
  }

  createNewFile(): boolean {
    if (this.exists()) return false;
    onDisk(
      () => disk.write(absolutePath(this.#path), []),
      ({ message }) => {
        throw new IOException(message);
      },
    );
    return true;
  }

  mkdir(): boolean {
    return this.#succeeds((path) => disk.makeDirectory(path));
  }

  mkdirs(): boolean {
    return !this.exists() && this.#succeeds((path) => disk.makeDirectory(path, { parents: true }));
  }

  /** A folder must be empty. */
  delete(): boolean {
    return this.#succeeds((path) => disk.remove(path));
  }

  deleteOnExit(): void {
    atExit(() => this.delete());
  }

  renameTo(target: File): boolean {
    return this.#succeeds((path) => disk.rename(path, absolutePath(target.#path)));
  }

  setLastModified(time: bigint): boolean {
    return this.#succeeds((path) => disk.change(path, { modified: Number(time) }));
  }

  setReadable(allowed: boolean, ownerOnly = true): boolean {
    return this.#allow(READ, allowed, ownerOnly);
  }

  setWritable(allowed: boolean, ownerOnly = true): boolean {
    return this.#allow(WRITE, allowed, ownerOnly);
  }

  setExecutable(allowed: boolean, ownerOnly = true): boolean {
    return this.#allow(EXECUTE, allowed, ownerOnly);
  }

  setReadOnly(): boolean {
    return this.setWritable(false, false);
  }

  compareTo(other: File): number {
    return compareStrings(this.#path, other.#path);
  }

  equals(other: unknown): boolean {
    return other instanceof File && other.#path === this.#path;
  }

  hashCode(): number {
    return hashOfString(this.#path) ^ 1234321;
  }

  override toString(): string {
    return this.#path;
  }

  #status(): DiskStatus | null {
    return this.#path === '' ? null : disk.status(absolutePath(this.#path));
  }

  #permits(access: number): boolean {
    return this.exists() && disk.permits(absolutePath(this.#path), access);
  }

  #allow(access: number, allowed: boolean, ownerOnly: boolean): boolean {
    const bits = access * (ownerOnly ? 0o100 : 0o111);
    const mode = this.#status()?.mode ?? 0;
    return this.#succeeds((path) => disk.change(path, { mode: allowed ? mode | bits : mode & ~bits }));
  }

  #succeeds(action: (path: string) => void): boolean {
    const act = (): boolean => {
      action(absolutePath(this.#path));
      return true;
    };
    return this.#path !== '' && onDisk(act, () => false);
  }
}
