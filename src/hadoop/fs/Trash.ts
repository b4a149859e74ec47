import { toSecond } from '../../hdfs/formats.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { currentTime } from '../../platform/program.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { Configured } from '../conf/Configured.ts';
import { logOf } from '../util/log.ts';
import { FileSystem } from './FileSystem.ts';
import { Path } from './Path.ts';
import { FsPermission } from './permission/FsPermission.ts';

const CURRENT = 'Current';
const PRIVATE = 0o700;
const MINUTE = 60_000;

const log = logOf('org.apache.hadoop.fs.TrashPolicyDefault');

/** Such as `200229134500`. These names sort by time. */
const checkpointName = (time: number): string => toSecond(time).slice(2).replaceAll(/\D/g, '');

/** Keeps deleted files in `.Trash` for `fs.trash.interval` minutes. With 0, the default, it is off. */
export class Trash extends Configured {
  static {
    defineClass(this, 'org.apache.hadoop.fs.Trash');
  }

  readonly #fileSystem: FileSystem;
  readonly #root: Path;
  readonly #interval: number;

  constructor(...args: [Configuration] | [FileSystem, Configuration]) {
    const [fileSystem, configuration] = args.length === 1 ? [FileSystem.get(args[0]), args[0]] : args;
    super(configuration);
    this.#fileSystem = fileSystem;
    this.#root = fileSystem.getTrashRoot(null);
    this.#interval = configuration.getFloat('fs.trash.interval', 0) * MINUTE;
  }

  static moveToAppropriateTrash(fileSystem: FileSystem, path: Path, configuration: Configuration): boolean {
    return new Trash(fileSystem, configuration).moveToTrash(path);
  }

  isEnabled(): boolean {
    return this.#interval > 0;
  }

  getCurrentTrashDir(): Path {
    return new Path(this.#root, CURRENT);
  }

  /** Returns false if the trash is off, or if the path is in it already. */
  moveToTrash(path: Path): boolean {
    const source = this.#fileSystem.resolvePath(path);
    if (!this.isEnabled() || isWithin(source, this.#root)) return false;
    if (isWithin(this.#root, source)) {
      throw new IOException(`Cannot move "${source.toString()}" to the trash, as it contains the trash`);
    }
    const target = this.#freePlace(Path.mergePaths(this.getCurrentTrashDir(), source));
    const failure = `Failed to move ${source.toString()} to trash ${target.toString()}`;
    try {
      this.#makeFolder(target.getParent()!);
      if (!this.#fileSystem.rename(source, target)) throw new IOException(failure);
    } catch (error) {
      throw error instanceof IOException ? new IOException(failure, error) : error;
    }
    log.info(`Moved: '${source.toString()}' to trash at: ${target.toString()}`);
    return true;
  }

  /** Sets what is in the trash now aside, under the time. */
  checkpoint(): void {
    if (!this.#fileSystem.exists(this.getCurrentTrashDir())) return;
    const base = new Path(this.#root, checkpointName(currentTime()));
    let checkpoint = base;
    for (let attempt = 1; this.#fileSystem.exists(checkpoint); attempt++) checkpoint = base.suffix(`-${attempt}`);
    this.#fileSystem.rename(this.getCurrentTrashDir(), checkpoint);
    log.info(`Created trash checkpoint: ${checkpoint.toUri().getPath()}`);
  }

  /** Deletes the checkpoints that are older than the interval. */
  expunge(): void {
    this.#deleteCheckpointsUpTo(checkpointName(currentTime() - this.#interval));
  }

  expungeImmediately(): void {
    this.checkpoint();
    this.#deleteCheckpointsUpTo(CURRENT);
  }

  #makeFolder(folder: Path): void {
    try {
      this.#fileSystem.mkdirs(folder, new FsPermission(PRIVATE));
    } catch (error) {
      log.warn(`Can't create trash directory: ${folder.toString()}`, error);
      throw error;
    }
  }

  #deleteCheckpointsUpTo(limit: string): void {
    if (!this.#fileSystem.exists(this.#root)) return;
    for (const status of this.#fileSystem.listStatus(this.#root)) {
      const path = status.getPath();
      if (!/^\d{12}/.test(path.getName()) || path.getName() > limit) continue;
      this.#fileSystem.delete(path, true);
      log.info(`Deleted trash checkpoint: ${path.toUri().getPath()}`);
    }
  }

  /** A name that is taken, or a file where a directory must go, gets the time added to it. */
  #freePlace(path: Path, isDirectoryWanted = false): Path {
    if (path.depth() <= this.#root.depth()) return path;
    const place = new Path(this.#freePlace(path.getParent()!, true), path.getName());
    let free = place;
    const isTaken = (): boolean => (isDirectoryWanted ? this.#fileSystem.isFile(free) : this.#fileSystem.exists(free));
    for (let time = currentTime(); isTaken(); time++) free = place.suffix(String(time));
    return free;
  }
}

const isWithin = (path: Path, top: Path): boolean =>
  `${path.toUri().getPath()}/`.startsWith(`${top.toUri().getPath()}/`.replace('//', '/'));
