import type { DataOutputStream } from '../../java/library/io/DataOutputStream.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { LineWriter, OUTPUT_SEPARATOR } from '../execution/files/LineWriter.ts';
import {
  COMPRESS,
  createTextFile,
  outputCodecClassOf,
  outputPathOf,
  requireAbsent,
  setOutputCodec,
  setOutputPath,
} from '../execution/files/outputFiles.ts';
import { padded } from '../execution/names.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import { Path } from '../fs/Path.ts';
import { MRJobConfig } from '../mapreduce/MRJobConfig.ts';
import { InvalidJobConfException } from './exceptions.ts';
import { OutputFormat, RecordWriter } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';

/** The base of the old API's formats that write one file for each task into a new folder. */
export abstract class FileOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FileOutputFormat');
  }

  /** Names the folder for the job's output. It must not exist yet. */
  static readonly setOutputPath = setOutputPath;
  static readonly getOutputPath = outputPathOf;
  static readonly setOutputCompressorClass = setOutputCodec;
  static readonly getOutputCompressorClass = outputCodecClassOf;

  static setCompressOutput(job: JobConf, compresses: boolean): void {
    job.setBoolean(COMPRESS, compresses);
  }

  static getCompressOutput(job: JobConf): boolean {
    return job.getBoolean(COMPRESS, false);
  }

  /** A folder for side files, which reach the output only if the attempt succeeds. */
  static getWorkOutputPath(job: JobConf): Path | null {
    const folder = job.get(MRJobConfig.TASK_OUTPUT_DIR);
    return folder === null ? null : new Path(folder);
  }

  static getTaskOutputPath(job: JobConf, name: string): Path {
    const folder = FileOutputFormat.getWorkOutputPath(job);
    if (folder === null) throw new IOException('Undefined job output-path');
    return new Path(folder, name);
  }

  /** Such as `name-r-00000`. */
  static getUniqueName(job: JobConf, name: string): string {
    const kind = job.getBoolean(MRJobConfig.TASK_ISMAP, true) ? 'm' : 'r';
    return `${name}-${kind}-${padded(job.getInt(MRJobConfig.TASK_PARTITION, 0), 5)}`;
  }

  static getPathForCustomFile(job: JobConf, name: string): Path {
    return FileOutputFormat.getTaskOutputPath(job, FileOutputFormat.getUniqueName(job, name));
  }

  checkOutputSpecs(_ignored: FileSystem | null, job: JobConf): void {
    const folder = outputPathOf(job);
    if (folder) requireAbsent(job, folder);
    else if (job.getNumReduceTasks() !== 0) throw new InvalidJobConfException('Output directory not set in JobConf.');
  }
}

class LineRecordWriter<Key, Value> extends RecordWriter<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.TextOutputFormat$LineRecordWriter');
  }

  readonly #lines: LineWriter;

  constructor(
    protected out: DataOutputStream,
    separator = '\t',
  ) {
    super();
    this.#lines = new LineWriter(separator);
  }

  write(key: Key, value: Value): void {
    this.#lines.write(this.out, key, value);
  }

  close(): void {
    this.out.close();
  }
}

/** The default output: a line for each record, with a tab between key and value. */
export class TextOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.TextOutputFormat');
  }

  static readonly LineRecordWriter = LineRecordWriter;

  getRecordWriter(_ignored: FileSystem | null, job: JobConf, name: string): RecordWriter<Key, Value> {
    const file = createTextFile(job, (extension) => FileOutputFormat.getTaskOutputPath(job, name + extension));
    return new LineRecordWriter(file, job.get(OUTPUT_SEPARATOR, '\t'));
  }
}
