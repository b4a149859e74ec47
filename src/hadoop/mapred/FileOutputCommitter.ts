import { defineClass } from '../../java/runtime/classes.ts';
import { outputPathOf } from '../execution/files/outputFiles.ts';
import { OutputCommitter as BaseCommitter } from '../mapreduce/formats.ts';
import type { JobContext } from '../mapreduce/JobContext.ts';
import { FileOutputCommitter as NewCommitter } from '../mapreduce/lib/output/FileOutputCommitter.ts';
import { MRJobConfig } from '../mapreduce/MRJobConfig.ts';
import type { TaskAttemptContext } from '../mapreduce/TaskAttemptContext.ts';

const committerOf = (job: JobContext): NewCommitter => new NewCommitter(outputPathOf(job.getConfiguration()), job);

export abstract class OutputCommitter extends BaseCommitter {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.OutputCommitter');
  }
}

/** Does what the new API's committer does. */
export class FileOutputCommitter extends OutputCommitter {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FileOutputCommitter');
  }

  static readonly TEMP_DIR_NAME = NewCommitter.PENDING_DIR_NAME;
  static readonly SUCCEEDED_FILE_NAME = NewCommitter.SUCCEEDED_FILE_NAME;

  setupJob(job: JobContext): void {
    committerOf(job).setupJob(job);
  }

  override commitJob(job: JobContext): void {
    committerOf(job).commitJob(job);
  }

  override cleanupJob(job: JobContext): void {
    committerOf(job).cleanupJob(job);
  }

  /** The old formats learn from the settings where to write. */
  setupTask(context: TaskAttemptContext): void {
    const folder = committerOf(context).getWorkPath();
    if (folder) context.getConfiguration().set(MRJobConfig.TASK_OUTPUT_DIR, folder.toString());
  }

  needsTaskCommit(context: TaskAttemptContext): boolean {
    return committerOf(context).needsTaskCommit(context);
  }

  commitTask(context: TaskAttemptContext): void {
    committerOf(context).commitTask(context);
  }

  abortTask(context: TaskAttemptContext): void {
    committerOf(context).abortTask(context);
  }
}
