import { IOException } from '../../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { TEMPORARY } from '../../../execution/files/outputFiles.ts';
import type { FileSystem } from '../../../fs/FileSystem.ts';
import { Path } from '../../../fs/Path.ts';
import { OutputCommitter } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';

/** Each attempt writes below `_temporary`. The files of one that succeeds are moved up, and the job ends with `_SUCCESS`. */
export class FileOutputCommitter extends OutputCommitter {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter');
  }

  static readonly PENDING_DIR_NAME = TEMPORARY;
  static readonly SUCCEEDED_FILE_NAME = '_SUCCESS';
  static readonly SUCCESSFUL_JOB_OUTPUT_DIR_MARKER = 'mapreduce.fileoutputcommitter.marksuccessfuljobs';

  /** Null if the job has no output folder; then there is nothing to do. */
  readonly #output: { readonly path: Path; readonly fileSystem: FileSystem } | null;
  readonly #context: JobContext | TaskAttemptContext;

  constructor(path: Path | null, context: JobContext) {
    super();
    const fileSystem = path?.getFileSystem(context.getConfiguration());
    this.#output = path && fileSystem ? { path: fileSystem.makeQualified(path), fileSystem } : null;
    this.#context = context;
  }

  static getJobAttemptPath(job: JobContext, output: Path): Path {
    return new Path(output, `${TEMPORARY}/${job.getConfiguration().getInt('mapreduce.job.application.attempt.id', 0)}`);
  }

  static getTaskAttemptPath(context: TaskAttemptContext, output: Path): Path {
    const name = `${TEMPORARY}/${context.getTaskAttemptID().toString()}`;
    return new Path(FileOutputCommitter.getJobAttemptPath(context, output), name);
  }

  getOutputPath(): Path | null {
    return this.#output?.path ?? null;
  }

  getJobAttemptPath(job: JobContext): Path {
    return FileOutputCommitter.getJobAttemptPath(job, this.#output!.path);
  }

  getTaskAttemptPath(context: TaskAttemptContext): Path {
    return FileOutputCommitter.getTaskAttemptPath(context, this.#output!.path);
  }

  /** The folder that this attempt writes in. */
  getWorkPath(): Path | null {
    return this.#output && 'getTaskAttemptID' in this.#context ? this.getTaskAttemptPath(this.#context) : null;
  }

  setupJob(job: JobContext): void {
    this.#output?.fileSystem.mkdirs(this.getJobAttemptPath(job));
  }

  override commitJob(job: JobContext): void {
    this.cleanupJob(job);
    if (!job.getConfiguration().getBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true)) return;
    this.#output?.fileSystem.create(new Path(this.#output.path, FileOutputCommitter.SUCCEEDED_FILE_NAME), true).close();
  }

  override cleanupJob(_job: JobContext): void {
    this.#output?.fileSystem.delete(new Path(this.#output.path, TEMPORARY), true);
  }

  setupTask(_context: TaskAttemptContext): void {}

  needsTaskCommit(context: TaskAttemptContext): boolean {
    return this.#output?.fileSystem.exists(this.getTaskAttemptPath(context)) ?? false;
  }

  commitTask(context: TaskAttemptContext): void {
    if (this.#output) moveChildren(this.#output.fileSystem, this.getTaskAttemptPath(context), this.#output.path);
  }

  abortTask(context: TaskAttemptContext): void {
    this.#output?.fileSystem.delete(this.getTaskAttemptPath(context), true);
  }
}

/** Folders are merged and files replaced, since several tasks may write into the same subfolder. */
function moveChildren(fileSystem: FileSystem, source: Path, target: Path): void {
  for (const child of fileSystem.listStatus(source)) {
    const destination = new Path(target, child.getPath().getName());
    if (child.isDirectory()) {
      fileSystem.mkdirs(destination);
      moveChildren(fileSystem, child.getPath(), destination);
      continue;
    }
    if (fileSystem.exists(destination)) fileSystem.delete(destination, true);
    if (!fileSystem.rename(child.getPath(), destination)) {
      throw new IOException(`Failed to rename ${child.toString()} to ${destination.toString()}`);
    }
  }
}
