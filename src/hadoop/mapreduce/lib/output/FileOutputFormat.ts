import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import {
  COMPRESS,
  COMPRESS_CODEC,
  COMPRESS_TYPE,
  OUTPUT_DIRECTORY,
  outputCodecClassOf,
  outputPathOf,
  requireAbsent,
  setOutputCodec,
  setOutputPath,
} from '../../../execution/files/outputFiles.ts';
import { padded } from '../../../execution/names.ts';
import { Path } from '../../../fs/Path.ts';
import { InvalidJobConfException } from '../../../mapred/exceptions.ts';
import type { TaskInputOutputContext } from '../../contexts.ts';
import { type OutputCommitter, OutputFormat } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileOutputCommitter } from './FileOutputCommitter.ts';

export const BASE_OUTPUT_NAME = 'mapreduce.output.basename';

type AnyContext = TaskInputOutputContext<unknown, unknown, unknown, unknown>;

/** The base of the formats that write one file for each task into a new folder. */
export abstract class FileOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.FileOutputFormat');
  }

  static readonly OUTDIR = OUTPUT_DIRECTORY;
  static readonly COMPRESS = COMPRESS;
  static readonly COMPRESS_CODEC = COMPRESS_CODEC;
  static readonly COMPRESS_TYPE = COMPRESS_TYPE;

  #committer: OutputCommitter | undefined;

  /** Names the folder for the job's output. It must not exist yet. */
  static setOutputPath(job: Job, folder: Path): void {
    setOutputPath(job.getConfiguration(), folder);
  }

  /** The job's output folder, or null if it has none. */
  static getOutputPath(job: JobContext): Path | null {
    return outputPathOf(job.getConfiguration());
  }

  /** Sets whether the output files are compressed. */
  static setCompressOutput(job: Job, compresses: boolean): void {
    job.getConfiguration().setBoolean(COMPRESS, compresses);
  }

  static getCompressOutput(job: JobContext): boolean {
    return job.getConfiguration().getBoolean(COMPRESS, false);
  }

  /** Also turns compression on. */
  static setOutputCompressorClass(job: Job, codec: Class): void {
    setOutputCodec(job.getConfiguration(), codec);
  }

  static getOutputCompressorClass(job: JobContext, fallback: Class | null): Class | null {
    return outputCodecClassOf(job.getConfiguration(), fallback);
  }

  /** A folder for side files, which reach the output only if the attempt succeeds. */
  static getWorkOutputPath(context: AnyContext): Path {
    return (context.getOutputCommitter() as FileOutputCommitter).getWorkPath()!;
  }

  static getPathForWorkFile(context: AnyContext, name: string, extension: string): Path {
    return new Path(
      FileOutputFormat.getWorkOutputPath(context),
      FileOutputFormat.getUniqueFile(context, name, extension),
    );
  }

  /** Such as `part-r-00000`. */
  static getUniqueFile(context: TaskAttemptContext, name: string, extension: string): string {
    const task = context.getTaskAttemptID().getTaskID();
    return `${name}-${task.isMap() ? 'm' : 'r'}-${padded(task.getId(), 5)}${extension}`;
  }

  protected static getOutputName(job: JobContext): string {
    return job.getConfiguration().get(BASE_OUTPUT_NAME, 'part');
  }

  protected static setOutputName(job: JobContext, name: string): void {
    job.getConfiguration().set(BASE_OUTPUT_NAME, name);
  }

  checkOutputSpecs(job: JobContext): void {
    const folder = FileOutputFormat.getOutputPath(job);
    if (folder === null) throw new InvalidJobConfException('Output directory not set.');
    requireAbsent(job.getConfiguration(), folder);
  }

  /** The file that this attempt should write. */
  getDefaultWorkFile(context: TaskAttemptContext, extension: string): Path {
    const committer = this.getOutputCommitter(context) as FileOutputCommitter;
    const name = FileOutputFormat.getUniqueFile(context, FileOutputFormat.getOutputName(context), extension);
    return new Path(committer.getWorkPath()!, name);
  }

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return (this.#committer ??= new FileOutputCommitter(FileOutputFormat.getOutputPath(context), context));
  }
}
