import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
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
} from '../../../execution/files/inputFiles.ts';
import type { FileStatus } from '../../../fs/FileStatus.ts';
import type { PathFilter } from '../../../fs/interfaces.ts';
import type { Path } from '../../../fs/Path.ts';
import { InputProblems } from '../../../mapred/exceptions.ts';
import { logOf } from '../../../util/log.ts';
import { InputFormat, type InputSplit } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import { FileSplit } from './FileSplit.ts';

const NAME = 'org.apache.hadoop.mapreduce.lib.input.FileInputFormat';

/** An input path is missing. */
export class InvalidInputException extends InputProblems {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.InvalidInputException');
  }
}

/** The base of the formats that read files. It makes about one split for each block of each file. */
export abstract class FileInputFormat<Key, Value> extends InputFormat<Key, Value> {
  static {
    defineClass(this, NAME);
  }

  static readonly INPUT_DIR = INPUT.directories;
  static readonly SPLIT_MAXSIZE = INPUT.maxSplitSize;
  static readonly SPLIT_MINSIZE = INPUT.minSplitSize;
  static readonly PATHFILTER_CLASS = INPUT.filter;
  static readonly NUM_INPUT_FILES = INPUT.fileCount;
  static readonly INPUT_DIR_RECURSIVE = INPUT.recursive;

  /** Adds a file, a folder or a glob to the job's input. */
  static addInputPath(job: Job, path: Path): void {
    addInputPaths(job.getConfiguration(), [path]);
  }

  /** Adds several paths, with commas between them. */
  static addInputPaths(job: Job, paths: string): void {
    addInputPaths(job.getConfiguration(), [paths]);
  }

  /** Replaces the job's input. */
  static setInputPaths(job: Job, ...paths: Path[] | [string]): void {
    setInputPaths(job.getConfiguration(), paths);
  }

  static getInputPaths(job: JobContext): Path[] {
    return inputPathsOf(job.getConfiguration());
  }

  /** Whether to read the folders inside an input folder too. */
  static setInputDirRecursive(job: Job, isRecursive: boolean): void {
    job.getConfiguration().setBoolean(INPUT.recursive, isRecursive);
  }

  static getInputDirRecursive(job: JobContext): boolean {
    return job.getConfiguration().getBoolean(INPUT.recursive, false);
  }

  static setInputPathFilter(job: Job, filter: Class<PathFilter>): void {
    setInputFilter(job.getConfiguration(), filter);
  }

  static getInputPathFilter(job: JobContext): PathFilter | null {
    return inputFilterOf(job.getConfiguration());
  }

  /** A size above the block size gives fewer map tasks. */
  static setMinInputSplitSize(job: Job, bytes: bigint | number): void {
    job.getConfiguration().setLong(INPUT.minSplitSize, bytes);
  }

  static getMinSplitSize(job: JobContext): bigint {
    return job.getConfiguration().getLong(INPUT.minSplitSize, 1);
  }

  /** A size below the block size gives more map tasks. */
  static setMaxInputSplitSize(job: Job, bytes: bigint | number): void {
    job.getConfiguration().setLong(INPUT.maxSplitSize, bytes);
  }

  static getMaxSplitSize(job: JobContext): bigint {
    return job.getConfiguration().getLong(INPUT.maxSplitSize, 2n ** 63n - 1n);
  }

  getSplits(job: JobContext): ArrayList<InputSplit> {
    const conf = job.getConfiguration();
    const least = larger(this.getFormatMinSplitSize(), FileInputFormat.getMinSplitSize(job));
    const most = FileInputFormat.getMaxSplitSize(job);
    const files = [...this.listStatus(job)];
    conf.setLong(INPUT.fileCount, files.length);
    const splits = files.flatMap((file) => {
      if (isIgnoredFolder(conf, file)) return [];
      const path = file.getPath();
      const size = this.isSplitable(job, path)
        ? this.computeSplitSize(file.getBlockSize(), least, most)
        : file.getLen();
      return cutUp(conf, file, size).map(({ start, length, hosts }) => this.makeSplit(path, start, length, hosts, []));
    });
    return new ArrayList<InputSplit>(splits);
  }

  /** Override it to return false, and each file goes whole to one mapper. */
  protected isSplitable(_job: JobContext, _file: Path): boolean {
    return true;
  }

  protected listStatus(job: JobContext): ArrayList<FileStatus> {
    const files = listInputFiles(job.getConfiguration(), InvalidInputException);
    logOf(NAME).info(`Total input files to process : ${files.length}`);
    return new ArrayList(files);
  }

  protected getFormatMinSplitSize(): bigint {
    return 1n;
  }

  protected computeSplitSize(blockSize: bigint, least: bigint, most: bigint): bigint {
    return larger(least, smaller(most, blockSize));
  }

  protected makeSplit(file: Path, start: bigint, length: bigint, hosts: string[], _inMemory?: string[]): FileSplit {
    return new FileSplit(file, start, length, hosts);
  }
}
