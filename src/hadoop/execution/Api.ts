import type { Class } from '../../java/runtime/classes.ts';
import type { JobConf } from '../mapred/JobConf.ts';
import type { InputSplit, OutputCommitter, Partitioner } from '../mapreduce/formats.ts';
import type { JobContext } from '../mapreduce/JobContext.ts';
import type { RecordSink, RecordSource } from '../mapreduce/task/recordContexts.ts';
import type { TaskAttemptContext } from '../mapreduce/TaskAttemptContext.ts';
import type { SlicedInput } from './crew/SlicedInput.ts';
import type { SortedInput } from './task/SortedInput.ts';
import type { Task } from './task/Task.ts';

export interface Input extends RecordSource {
  getProgress(): number;
  close(): void;
}

export interface Output extends RecordSink {
  close(): void;
}

/** All that differs between `mapreduce` and `mapred`. The runner and the shuffle serve both through it. */
export interface Api {
  checkOutput(job: JobContext): void;
  splitsOf(job: JobContext): InputSplit[];
  committerOf(context: TaskAttemptContext): OutputCommitter;
  openOutput(task: Task): Output;
  partitionerOf(conf: JobConf): Partitioner<unknown, unknown>;
  combinerOf(task: Task): Class | null;
  /** The name of the job's input format, unless the job runs its own loop over the records. */
  formatOfPlainLoop(task: Task): string | undefined;
  /** @param slices Stands in for the input format's reader. */
  map(task: Task, split: InputSplit, output: RecordSink, slices?: SlicedInput): void;
  /** Runs the job's reducer, or else the combiner given. */
  reduce(task: Task, input: SortedInput, output: RecordSink, combiner?: Class): void;
}
