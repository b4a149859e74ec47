import { Closeable } from '../../java/library/io/interfaces.ts';
import { FileNotFoundException, IOException } from '../../java/library/io/exceptions.ts';
import { IllegalArgumentException, UnsupportedOperationException } from '../../java/library/lang/exceptions.ts';
import { System } from '../../java/library/lang/System.ts';
import { URI } from '../../java/library/net/URI.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import type { HashMap } from '../../java/library/util/HashMap.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { Configured } from '../conf/Configured.ts';
import { actingAs, UserGroupInformation } from '../security/UserGroupInformation.ts';
import { BlockLocation } from './BlockLocation.ts';
import { FSDataOutputStreamBuilder, FutureDataInputStreamBuilder } from './builders.ts';
import { asQuotaUsage, ContentSummary, type QuotaUsage } from './ContentSummary.ts';
import { type CopyArguments, copyBetween } from './copy.ts';
import type { CreateArguments } from './creation.ts';
import type { FileChecksum } from './FileChecksum.ts';
import { type FileStatus, LocatedFileStatus } from './FileStatus.ts';
import { closeFileSystems, defaultUriOf, fileSystemClass, fileSystemFor, forgetFileSystem } from './fileSystems.ts';
import type { FSDataInputStream } from './FSDataInputStream.ts';
import type { FSDataOutputStream } from './FSDataOutputStream.ts';
import type { FsStatus } from './FsStatus.ts';
import { glob } from './glob.ts';
import type { PathFilter, RemoteIterator } from './interfaces.ts';
import { LazyRemoteIterator } from './LazyRemoteIterator.ts';
import type { LocalFileSystem } from './LocalFileSystem.ts';
import { Path } from './Path.ts';
import type { AclEntry } from './permission/AclEntry.ts';
import type { AclStatus } from './permission/AclStatus.ts';
import type { FsAction } from './permission/FsAction.ts';
import type { FsPermission } from './permission/FsPermission.ts';
import { statusOrNull } from './listing.ts';
import { Statistics, statisticsByScheme, statisticsOf } from './Statistics.ts';

type Long = bigint | number;

/** One API for HDFS and the local disk. Get an instance from `FileSystem.get` or `path.getFileSystem`. */
export abstract class FileSystem extends Configured {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FileSystem', [Closeable]);
  }

  static readonly Statistics = Statistics;
  static readonly FS_DEFAULT_NAME_KEY = 'fs.defaultFS';
  static readonly DEFAULT_FS = 'file:///';
  static readonly TRASH_PREFIX = '.Trash';
  static readonly USER_HOME_PREFIX = '/user';

  readonly #deleteOnExit = new Map<string, Path>();

  /** The file system of a URI, or the default one. Callers share the instance, so closing it closes it for all. */
  static get(configuration: Configuration): FileSystem;
  static get(uri: URI, configuration: Configuration, user?: string): FileSystem;
  static get(first: URI | Configuration, configuration?: Configuration, user?: string): FileSystem {
    return lookUp(first, configuration, user, user === undefined);
  }

  /** Like `get`, but the instance is the caller's own. */
  static newInstance(first: URI | Configuration, configuration?: Configuration, user?: string): FileSystem {
    return lookUp(first, configuration, user, false);
  }

  /** The local disk. */
  static getLocal(configuration: Configuration): LocalFileSystem {
    return FileSystem.get(URI.create('file:///'), configuration) as LocalFileSystem;
  }

  static newInstanceLocal(configuration: Configuration): LocalFileSystem {
    return FileSystem.newInstance(URI.create('file:///'), configuration) as LocalFileSystem;
  }

  static getDefaultUri(configuration: Configuration): URI {
    return defaultUriOf(configuration);
  }

  static setDefaultUri(configuration: Configuration, uri: URI | string): void {
    configuration.set(FileSystem.FS_DEFAULT_NAME_KEY, uri.toString());
  }

  static getFileSystemClass(scheme: string, configuration: Configuration | null): Class<FileSystem> {
    return fileSystemClass(scheme, configuration);
  }

  static closeAll(): void {
    closeFileSystems();
  }

  /** Creates a file with exactly these permissions, whatever the umask. */
  static create(fileSystem: FileSystem, path: Path, permission: FsPermission): FSDataOutputStream {
    const stream = fileSystem.create(path);
    fileSystem.setPermission(path, permission);
    return stream;
  }

  /** Creates a directory with exactly these permissions, whatever the umask. */
  static mkdirs(fileSystem: FileSystem, path: Path, permission: FsPermission): boolean {
    const made = fileSystem.mkdirs(path);
    fileSystem.setPermission(path, permission);
    return made;
  }

  static getStatistics(scheme: string): Statistics {
    return statisticsOf(scheme);
  }

  static getAllStatistics(): ArrayList<Statistics> {
    return new ArrayList(statisticsByScheme().values());
  }

  static clearStatistics(): void {
    for (const statistics of statisticsByScheme().values()) statistics.reset();
  }

  abstract getUri(): URI;
  /** Opens a file for reading. */
  abstract open(path: Path, bufferSize?: number): FSDataInputStream;
  /** Opens a new file for writing. It makes missing parents, and replaces an existing file unless told not to. */
  abstract create(path: Path, ...options: CreateArguments): FSDataOutputStream;
  /** Opens an existing file for writing at its end. */
  abstract append(path: Path, startsNewBlock?: boolean): FSDataOutputStream;
  /** Moves a file or directory. Most failures, such as a name that is taken, return false. */
  abstract rename(source: Path, target: Path): boolean;
  /** Returns false if nothing was there. A directory with anything in it needs `recursive`. */
  abstract delete(path: Path, recursive?: boolean): boolean;
  /** Makes a directory and any missing parents. */
  abstract mkdirs(path: Path, permission?: FsPermission | null): boolean;
  /** Throws FileNotFoundException if nothing is there. */
  abstract getFileStatus(path: Path): FileStatus;
  /** The entries of a directory, or the status of a file. */
  abstract listStatus(paths: Path | Path[], filter?: PathFilter): FileStatus[];
  abstract getWorkingDirectory(): Path;
  abstract setWorkingDirectory(directory: Path): void;
  abstract setPermission(path: Path, permission: FsPermission): void;
  /** Null leaves the owner or the group as it is. */
  abstract setOwner(path: Path, owner: string | null, group: string | null): void;
  /** A time of -1 stays as it is. */
  abstract setTimes(path: Path, modified: Long, accessed: Long): void;
  /** Returns true if the file has its new length at once. */
  abstract truncate(path: Path, length: Long): boolean;
  /** Throws AccessControlException unless the user may do this to the path. */
  abstract access(path: Path, action: FsAction): void;
  /** The capacity and how much of it is used. */
  abstract getStatus(path?: Path | null): FsStatus;

  initialize(_uri: URI, configuration: Configuration): void {
    this.setConf(configuration);
  }

  getScheme(): string {
    return this.getUri().getScheme()!;
  }

  getName(): string {
    return this.getUri().toString();
  }

  /** Where relative paths start, unless the working directory was changed. */
  getHomeDirectory(): Path {
    return this.makeQualified(new Path(System.getProperty('user.home')!));
  }

  getTrashRoot(_path: Path | null): Path {
    return this.makeQualified(new Path(this.getHomeDirectory(), FileSystem.TRASH_PREFIX));
  }

  /** The absolute form of a path, with this file system's scheme and authority. */
  makeQualified(path: Path): Path {
    this.checkPath(path);
    return path.makeQualified(this.getUri(), this.getWorkingDirectory());
  }

  resolvePath(path: Path): Path {
    return this.getFileStatus(path).getPath();
  }

  protected checkPath(path: Path): void {
    const scheme = path.toUri().getScheme();
    if (scheme === null || scheme.toLowerCase() === this.getScheme()) return;
    throw new IllegalArgumentException(`Wrong FS: ${path.toString()}, expected: ${this.getUri().toString()}`);
  }

  /** Whether there is a file or a directory at the path. */
  exists(path: Path): boolean {
    return statusOrNull(this, path) !== null;
  }

  isFile(path: Path): boolean {
    return statusOrNull(this, path)?.isFile() ?? false;
  }

  isDirectory(path: Path): boolean {
    return statusOrNull(this, path)?.isDirectory() ?? false;
  }

  getFileLinkStatus(path: Path): FileStatus {
    return this.getFileStatus(path);
  }

  getLength(path: Path): bigint {
    return this.getFileStatus(path).getLen();
  }

  getBlockSize(path: Path): bigint {
    return this.getFileStatus(path).getBlockSize();
  }

  getReplication(path: Path): number {
    return this.getFileStatus(path).getReplication();
  }

  /** Asks for this many copies of each block. Returns false for anything but a file. */
  setReplication(_path: Path, _replication: number): boolean {
    return true;
  }

  getDefaultBlockSize(_path?: Path): bigint {
    return this.getConf().getLong('fs.local.block.size', 32n << 20n);
  }

  getDefaultReplication(_path?: Path): number {
    return 1;
  }

  /** Like `create`, but the directory must exist. */
  createNonRecursive(path: Path, ...options: CreateArguments): FSDataOutputStream {
    const parent = path.getParent() ?? path;
    if (this.exists(parent)) return this.create(path, ...options);
    const shown =
      this.getScheme() === 'file' ? parent : Path.getPathWithoutSchemeAndAuthority(this.makeQualified(parent));
    throw new FileNotFoundException(`Parent directory doesn't exist: ${shown.toString()}`);
  }

  openFile(path: Path): FutureDataInputStreamBuilder {
    return new FutureDataInputStreamBuilder(this, path);
  }

  createFile(path: Path): FSDataOutputStreamBuilder {
    return new FSDataOutputStreamBuilder(this, path);
  }

  appendFile(path: Path): FSDataOutputStreamBuilder {
    return this.createFile(path).append();
  }

  /** Makes an empty file. Returns false if the path is taken. */
  createNewFile(path: Path): boolean {
    if (this.exists(path)) return false;
    this.create(path, false).close();
    return true;
  }

  /** The paths that match a pattern such as `logs/20??/*.txt`. Null if it has no wildcard and nothing is there. */
  globStatus(pattern: Path, filter?: PathFilter): FileStatus[] | null {
    return glob(this, pattern, filter);
  }

  listStatusIterator(path: Path): RemoteIterator<FileStatus> {
    return new LazyRemoteIterator(this.listStatus(path));
  }

  listLocatedStatus(path: Path, filter?: PathFilter): RemoteIterator<LocatedFileStatus> {
    return new LazyRemoteIterator(this.listStatus(path, filter).map((status) => this.#locate(status)));
  }

  /** The files in a directory, and with `recursive` those below it, but never the directories. */
  listFiles(path: Path, recursive: boolean): RemoteIterator<LocatedFileStatus> {
    return new LazyRemoteIterator(this.#filesAmong(this.listStatus(path), recursive));
  }

  /** Which machines hold the blocks that cover a range of the file. */
  getFileBlockLocations(file: FileStatus | Path, start: Long, length: Long): BlockLocation[] {
    if (start < 0 || length < 0) throw new IllegalArgumentException('Invalid start or len parameter');
    const size = file instanceof Path ? this.getLength(file) : file.getLen();
    return size <= start ? [] : [new BlockLocation(['localhost:9866'], ['localhost'], 0, size)];
  }

  /** Counts the bytes, files and directories at and below a path. */
  getContentSummary(path: Path): ContentSummary {
    const totals = { length: 0, files: 0, directories: 0 };
    const count = (status: FileStatus): void => {
      if (status.isFile()) {
        totals.files++;
        totals.length += Number(status.getLen());
      } else {
        totals.directories++;
        this.listStatus(status.getPath()).forEach(count);
      }
    };
    count(this.getFileStatus(path));
    return new ContentSummary({ live: { ...totals, space: totals.length } });
  }

  getQuotaUsage(path: Path): QuotaUsage {
    return this.getContentSummary(path)[asQuotaUsage]();
  }

  getUsed(path = new Path('/')): bigint {
    return this.getContentSummary(path).getLength();
  }

  getFileChecksum(_path: Path): FileChecksum | null {
    return null;
  }

  setVerifyChecksum(_verify: boolean): void {}

  setWriteChecksum(_write: boolean): void {}

  /** Moves the blocks of the sources to the end of the target. */
  concat(_target: Path, _sources: Path[]): void {
    throw unsupported('concat');
  }

  /** Adds entries to a path's access control list, or changes those that it has. */
  modifyAclEntries(_path: Path, _entries: Iterable<AclEntry>): void {
    throw unsupported('modifyAclEntries');
  }

  removeAclEntries(_path: Path, _entries: Iterable<AclEntry>): void {
    throw unsupported('removeAclEntries');
  }

  removeDefaultAcl(_path: Path): void {
    throw unsupported('removeDefaultAcl');
  }

  removeAcl(_path: Path): void {
    throw unsupported('removeAcl');
  }

  setAcl(_path: Path, _entries: Iterable<AclEntry>): void {
    throw unsupported('setAcl');
  }

  getAclStatus(_path: Path): AclStatus {
    throw unsupported('getAclStatus');
  }

  /** Sets an extended attribute, such as `user.source`. */
  setXAttr(_path: Path, _name: string, _value: Uint8Array | null): void {
    throw unsupported('setXAttr');
  }

  getXAttr(path: Path, name: string): Uint8Array {
    return this.getXAttrs(path, [name]).values().iterator().next();
  }

  getXAttrs(_path: Path, _names?: Iterable<string>): HashMap<string, Uint8Array> {
    throw unsupported('getXAttrs');
  }

  listXAttrs(path: Path): ArrayList<string> {
    return new ArrayList(this.getXAttrs(path).keySet());
  }

  removeXAttr(_path: Path, _name: string): void {
    throw unsupported('removeXAttr');
  }

  /** Freezes a directory that allows snapshots, and returns the path of the frozen copy. */
  createSnapshot(_path: Path, _name?: string | null): Path {
    throw unsupported('createSnapshot');
  }

  renameSnapshot(_path: Path, _from: string, _to: string): void {
    throw unsupported('renameSnapshot');
  }

  deleteSnapshot(_path: Path, _name: string): void {
    throw unsupported('deleteSnapshot');
  }

  /** Copies from the local disk to this file system: `([deleteSource, [overwrite,]] source, target)`. */
  copyFromLocalFile(...args: CopyArguments): void {
    copyBetween(FileSystem.getLocal(this.getConf()), this, args);
  }

  moveFromLocalFile(sources: Path | Path[], target: Path): void {
    this.copyFromLocalFile(true, true, sources, target);
  }

  /** Copies from this file system to the local disk: `([deleteSource,] source, target[, withoutCrcFile])`. */
  copyToLocalFile(...args: [Path, Path] | [boolean, Path, Path, boolean?]): void {
    const [deleteSource, source, target, raw] = args.length === 2 ? [false, ...args] : args;
    const local = FileSystem.getLocal(this.getConf());
    copyBetween(this, raw ? local.getRawFileSystem() : local, [deleteSource, source, target]);
  }

  moveToLocalFile(source: Path, target: Path): void {
    this.copyToLocalFile(true, source, target);
  }

  /** Has the path deleted when this file system closes, which it does at the end of the program. */
  deleteOnExit(path: Path): boolean {
    if (!this.exists(path)) return false;
    this.#deleteOnExit.set(path.toString(), path);
    return true;
  }

  cancelDeleteOnExit(path: Path): boolean {
    return this.#deleteOnExit.delete(path.toString());
  }

  close(): void {
    forgetFileSystem(this);
    for (const path of this.#deleteOnExit.values()) {
      try {
        this.delete(path, true);
      } catch (error) {
        // Hadoop leaves behind what it cannot delete, and still closes.
        if (!(error instanceof IOException)) throw error;
      }
    }
    this.#deleteOnExit.clear();
  }

  #locate(status: FileStatus): LocatedFileStatus {
    return new LocatedFileStatus(
      status,
      status.isFile() ? this.getFileBlockLocations(status, 0, status.getLen()) : null,
    );
  }

  *#filesAmong(statuses: FileStatus[], recursive: boolean): Generator<LocatedFileStatus> {
    for (const status of statuses) {
      if (status.isFile()) yield this.#locate(status);
      else if (recursive) yield* this.#filesAmong(this.listStatus(status.getPath()), true);
    }
  }
}

const unsupported = (method: string): UnsupportedOperationException =>
  new UnsupportedOperationException(`RawLocalFileSystem doesn't support ${method}`);

function lookUp(
  first: URI | Configuration,
  configuration: Configuration | undefined,
  user: string | undefined,
  shared: boolean,
): FileSystem {
  if (!(first instanceof URI)) return fileSystemFor(defaultUriOf(first), first, { shared });
  const caller = user ? UserGroupInformation.createRemoteUser(user) : UserGroupInformation.getCurrentUser();
  return actingAs(caller, () => fileSystemFor(first, configuration!, { shared }));
}
