import { IOException } from '../../java/library/io/exceptions.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import { FileRange } from '../execution/files/FileRange.ts';
import {
  addInputPaths,
  cutUp,
  INPUT,
  inputFilterOf,
  inputPathsOf,
  isIgnoredFolder,
  larger,
  listInputFiles,
  setInputFilter,
  setInputPaths,
  smaller,
} from '../execution/files/inputFiles.ts';
import type { FileStatus } from '../fs/FileStatus.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import type { PathFilter } from '../fs/interfaces.ts';
import type { Path } from '../fs/Path.ts';
import { logOf } from '../util/log.ts';
import { InvalidInputException } from './exceptions.ts';
import { InputFormat, InputSplit } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';

const NAME = 'org.apache.hadoop.mapred.FileInputFormat';

/** A range of bytes in one file: what one map task reads. */
export class FileSplit extends FileRange {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FileSplit', [InputSplit]);
  }
}

/** The base of the old API's formats that read files. It aims at two splits, or one for each block if that is more. */
export abstract class FileInputFormat<Key, Value> extends InputFormat<Key, Value> {
  static {
    defineClass(this, NAME);
  }

  static readonly NUM_INPUT_FILES = INPUT.fileCount;
  static readonly INPUT_DIR_RECURSIVE = INPUT.recursive;

  #minSplitSize = 1n;

  /** Adds a file, a folder or a glob to the job's input. */
  static addInputPath(job: JobConf, path: Path): void {
    addInputPaths(job, [path]);
  }

  static addInputPaths(job: JobConf, paths: string): void {
    addInputPaths(job, [paths]);
  }

  /** Replaces the job's input. */
  static setInputPaths(job: JobConf, ...paths: Path[] | [string]): void {
    setInputPaths(job, paths);
  }

  static getInputPaths(job: JobConf): Path[] {
    return inputPathsOf(job);
  }

  static setInputPathFilter(job: JobConf, filter: Class<PathFilter>): void {
    setInputFilter(job, filter);
  }

  static getInputPathFilter(job: JobConf): PathFilter | null {
    return inputFilterOf(job);
  }

  getSplits(job: JobConf, wanted: number): FileSplit[] {
    const listed = this.listStatus(job);
    job.setLong(INPUT.fileCount, listed.length);
    const files = listed.filter((file) => !isIgnoredFolder(job, file));
    const folder = files.find((file) => file.isDirectory());
    if (folder) throw new IOException(`Not a file: ${folder.getPath().toString()}`);
    const goal = files.reduce((total, file) => total + file.getLen(), 0n) / BigInt(wanted || 1);
    const least = larger(job.getLong(INPUT.minSplitSize, 1), this.#minSplitSize);
    return files.flatMap((file) => {
      const path = file.getPath();
      const size = this.isSplitable(path.getFileSystem(job), path)
        ? this.computeSplitSize(goal, least, file.getBlockSize())
        : file.getLen();
      return cutUp(job, file, size).map(({ start, length, hosts }) => new FileSplit(path, start, length, hosts));
    });
  }

  /** Override it to return false, and each file goes whole to one mapper. */
  protected isSplitable(_fileSystem: FileSystem, _file: Path): boolean {
    return true;
  }

  protected listStatus(job: JobConf): FileStatus[] {
    const files = listInputFiles(job, InvalidInputException);
    logOf(NAME).info(`Total input files to process : ${files.length}`);
    return files;
  }

  protected setMinSplitSize(bytes: bigint | number): void {
    this.#minSplitSize = BigInt(bytes);
  }

  protected computeSplitSize(goal: bigint, least: bigint, blockSize: bigint): bigint {
    return larger(least, smaller(goal, blockSize));
  }
}
