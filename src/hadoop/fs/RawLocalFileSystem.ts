import type { DiskStatus } from '../../disk/DiskService.ts';
import { parentOf, resolvePath } from '../../disk/paths.ts';
import { type ContentSource, sourceOf } from '../../java/library/io/ContentInputStream.ts';
import type { ContentSink } from '../../java/library/io/ContentOutputStream.ts';
import { FileNotFoundException, IOException } from '../../java/library/io/exceptions.ts';
import { File } from '../../java/library/io/File.ts';
import { disk, onDisk, opening } from '../../java/library/io/localFiles.ts';
import { URI } from '../../java/library/net/URI.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { currentProgram } from '../../platform/program.ts';
import { sliceOf } from '../../storage/content.ts';
import { AccessControlException } from '../security/AccessControlException.ts';
import { copyBetween } from './copy.ts';
import { type CreateArguments, creationOf } from './creation.ts';
import { FileAlreadyExistsException, ParentNotDirectoryException } from './exceptions.ts';
import { FileReadStream } from './FileReadStream.ts';
import { FileStatus } from './FileStatus.ts';
import { FileSystem } from './FileSystem.ts';
import { FileWriteStream } from './FileWriteStream.ts';
import { FSDataInputStream } from './FSDataInputStream.ts';
import { FSDataOutputStream } from './FSDataOutputStream.ts';
import { FsStatus } from './FsStatus.ts';
import type { PathFilter } from './interfaces.ts';
import { listEach } from './listing.ts';
import { Path } from './Path.ts';
import type { FsAction } from './permission/FsAction.ts';
import { FsPermission } from './permission/FsPermission.ts';
import { statisticsOf } from './Statistics.ts';

const DISK_BYTES = 2 ** 36;
const ROOT_URI = URI.create('file:///');

export const diskPathOf = Symbol('diskPathOf');
/** Lets a subclass check what is read. */
export const guardReading = Symbol('guardReading');
/** Tells a subclass that a file is complete. */
export const finishWriting = Symbol('finishWriting');

/** The local disk, without the hidden checksum files. */
export class RawLocalFileSystem extends FileSystem {
  static {
    defineClass(this, 'org.apache.hadoop.fs.RawLocalFileSystem');
  }

  #workingDirectory = currentProgram().directory;

  [diskPathOf](path: Path): string {
    this.checkPath(path);
    return resolvePath(this.#workingDirectory, path.toUri().getPath()!);
  }

  [guardReading](_path: Path, source: ContentSource): ContentSource {
    return source;
  }

  [finishWriting](_path: Path): void {}

  getUri(): URI {
    return ROOT_URI;
  }

  getWorkingDirectory(): Path {
    return qualified(this.#workingDirectory);
  }

  setWorkingDirectory(directory: Path): void {
    this.#workingDirectory = this[diskPathOf](directory);
  }

  pathToFile(path: Path): File {
    return new File(this[diskPathOf](path));
  }

  open(path: Path): FSDataInputStream {
    const name = this.#existing(path);
    const source = this[guardReading](path, sourceOf(opening(name, () => disk.read(name))));
    return new FSDataInputStream(new FileReadStream(source, statisticsOf('file')));
  }

  create(path: Path, ...options: CreateArguments): FSDataOutputStream {
    const { overwrite, mode } = creationOf(this, options);
    const name = this[diskPathOf](path);
    const existing = disk.status(name);
    if (existing && !overwrite) throw new FileAlreadyExistsException(`File already exists: ${path.toString()}`);
    if (!this.mkdirs(qualified(parentOf(name)))) {
      const details = `exists=false, cwd=${this.getWorkingDirectory().toString()}`;
      throw new IOException(`Mkdirs failed to create ${String(path.getParent())} (${details})`);
    }
    opening(name, () => disk.write(name, []));
    const stream = this.#streamTo(path, 0);
    if (!existing) disk.change(name, { mode: this.#masked(mode) });
    return stream;
  }

  append(path: Path): FSDataOutputStream {
    const name = this.#existing(path);
    opening(name, () => disk.append(name, []));
    return this.#streamTo(path, Number(this.getLength(path)));
  }

  truncate(path: Path, length: bigint | number): boolean {
    const name = this.#existing(path);
    opening(name, () => disk.write(name, sliceOf(disk.read(name), 0, Number(length))));
    this[finishWriting](path);
    return true;
  }

  /** Where the disk refuses, Hadoop copies instead: into a directory that is there, making parents that are not. */
  rename(source: Path, target: Path): boolean {
    const from = this.#existing(source);
    if (!succeeds(() => disk.rename(from, this[diskPathOf](target)))) copyBetween(this, this, [true, source, target]);
    return true;
  }

  delete(path: Path, recursive = true): boolean {
    const name = this[diskPathOf](path);
    if (!recursive && this.isDirectory(path) && this.listStatus(path).length > 0) {
      throw new IOException(`Directory ${name} is not empty`);
    }
    return succeeds(() => disk.remove(name, { recursive: true }));
  }

  mkdirs(path: Path, permission?: FsPermission | null): boolean {
    const name = this[diskPathOf](path);
    const existing = disk.status(name);
    if (existing?.kind === 'file')
      throw new FileAlreadyExistsException(`Destination exists and is not a directory: ${name}`);
    if (existing) return true;
    const parent = path.getParent()!;
    if (this.isFile(parent))
      throw new ParentNotDirectoryException(`Parent path is not a directory: ${parent.toString()}`);
    if (!this.mkdirs(qualified(parentOf(name))) || !succeeds(() => disk.makeDirectory(name))) return false;
    disk.change(name, { mode: this.#masked(permission?.toShort() ?? 0o777) });
    return true;
  }

  getFileStatus(path: Path): FileStatus {
    const name = this[diskPathOf](path);
    const status = disk.status(name);
    if (!status) throw new FileNotFoundException(`File ${path.toString()} does not exist`);
    return this.#statusFrom(status, name);
  }

  listStatus(paths: Path | Path[], filter?: PathFilter): FileStatus[] {
    return listEach(paths, filter, (path) => {
      const status = this.getFileStatus(path);
      if (status.isFile()) return [status];
      const name = this[diskPathOf](path);
      const entries = failingAs(() => disk.list(name), name);
      return entries.map((entry) => this.#statusFrom(entry, `${name}/${entry.name}`));
    });
  }

  access(path: Path, action: FsAction): void {
    if (disk.permits(this.#existing(path), action.ordinal())) return;
    const status = this.getFileStatus(path);
    const rights = `${status.getOwner()}:${status.getGroup()}:${status.isFile() ? '-' : 'd'}${status.getPermission().toString()}`;
    throw new AccessControlException(
      `Permission denied: user=${currentProgram().user}, path="${status.getPath().toString()}":${rights}`,
    );
  }

  setPermission(path: Path, permission: FsPermission): void {
    this.#change(path, { mode: permission.toShort() }, 'chmod: changing permissions of');
  }

  setOwner(path: Path, owner: string | null, group: string | null): void {
    this.#change(
      path,
      { ...(owner !== null && { owner }), ...(group !== null && { group }) },
      'chown: changing ownership of',
    );
  }

  setTimes(path: Path, modified: bigint | number): void {
    if (modified >= 0) this.#change(path, { modified: Number(modified) }, 'touch: setting times of');
  }

  getStatus(): FsStatus {
    const used = this.getUsed(this.getHomeDirectory());
    return new FsStatus(DISK_BYTES, used, BigInt(DISK_BYTES) - used);
  }

  override toString(): string {
    return 'LocalFS';
  }

  #existing(path: Path): string {
    this.getFileStatus(path);
    return this[diskPathOf](path);
  }

  #masked(mode: number): number {
    return mode & ~FsPermission.getUMask(this.getConf()).toShort();
  }

  #change(path: Path, changes: Partial<DiskStatus>, action: string): void {
    const name = this[diskPathOf](path);
    failingAs(() => disk.change(name, changes), `${action} '${name}'`);
  }

  #streamTo(path: Path, start: number): FSDataOutputStream {
    const name = this[diskPathOf](path);
    const sink: ContentSink = {
      append: (content) => opening(name, () => disk.append(name, content)),
      close: () => this[finishWriting](path),
    };
    return new FSDataOutputStream(new FileWriteStream(sink, statisticsOf('file'), start));
  }

  #statusFrom({ kind, size, modified, mode, owner, group }: DiskStatus, name: string): FileStatus {
    const layout = {
      length: size,
      isDirectory: kind === 'directory',
      replication: 1,
      blockSize: Number(this.getDefaultBlockSize()),
    };
    return new FileStatus({ ...layout, modified, accessed: modified, mode, owner, group }, qualified(name));
  }
}

const qualified = (name: string): Path => new Path('file', null, name);

function failingAs<Result>(work: () => Result, subject: string): Result {
  return onDisk(work, ({ message }) => {
    throw new IOException(`${subject}: ${message}`);
  });
}

function succeeds(work: () => void): boolean {
  const attempt = (): boolean => {
    work();
    return true;
  };
  return onDisk(attempt, () => false);
}
