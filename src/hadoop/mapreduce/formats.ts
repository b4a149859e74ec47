// The classes that a job extends to read, route and write records in its own way.
import { Closeable } from '../../java/library/io/interfaces.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import type { JobContext } from './JobContext.ts';
import type { JobStatusState } from './JobStatus.ts';
import type { TaskAttemptContext } from './TaskAttemptContext.ts';

/** The part of the input that one map task reads. To reach its task, it must also be Writable. */
export abstract class InputSplit {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.InputSplit');
  }

  /** Its size; the largest splits run first. */
  abstract getLength(): bigint | number;
  /** The hosts that hold its data. */
  abstract getLocations(): string[];
}

/** Cuts the input into splits, and makes the reader for each. */
export abstract class InputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.InputFormat');
  }

  abstract getSplits(job: JobContext): Iterable<InputSplit>;
  abstract createRecordReader(split: InputSplit, context: TaskAttemptContext): RecordReader<Key, Value>;
}

/** Turns one split into the keys and values that `map` receives. */
export abstract class RecordReader<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.RecordReader', [Closeable]);
  }

  abstract initialize(split: InputSplit, context: TaskAttemptContext): void;
  /** Moves to the next record. False at the end of the split. */
  abstract nextKeyValue(): boolean;
  abstract getCurrentKey(): Key;
  abstract getCurrentValue(): Value;
  /** From 0 to 1. */
  abstract getProgress(): number;
  abstract close(): void;
}

/** Decides where a job's records go and in what form. */
export abstract class OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.OutputFormat');
  }

  abstract getRecordWriter(context: TaskAttemptContext): RecordWriter<Key, Value>;
  /** Runs in the driver, and throws if the job must not start. */
  abstract checkOutputSpecs(job: JobContext): void;
  abstract getOutputCommitter(context: TaskAttemptContext): OutputCommitter;
}

/** Writes the output records of one task. */
export abstract class RecordWriter<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.RecordWriter');
  }

  abstract write(key: Key, value: Value): void;
  abstract close(context: TaskAttemptContext): void;
}

/** Publishes the output of the attempts that succeed, and discards the rest. */
export abstract class OutputCommitter {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.OutputCommitter');
  }

  abstract setupJob(job: JobContext): void;
  abstract setupTask(context: TaskAttemptContext): void;
  abstract needsTaskCommit(context: TaskAttemptContext): boolean;
  abstract commitTask(context: TaskAttemptContext): void;
  abstract abortTask(context: TaskAttemptContext): void;

  cleanupJob(_job: JobContext): void {}

  commitJob(job: JobContext): void {
    this.cleanupJob(job);
  }

  abortJob(job: JobContext, _state: JobStatusState): void {
    this.cleanupJob(job);
  }

  isRecoverySupported(): boolean {
    return false;
  }

  isCommitJobRepeatable(_job: JobContext): boolean {
    return false;
  }

  recoverTask(_context: TaskAttemptContext): void {}
}

/** Chooses the reducer for each record that a mapper writes. A job with one reducer never asks it. */
export abstract class Partitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Partitioner');
  }

  /** Returns a number from 0 to `partitionCount - 1`. */
  abstract getPartition(key: Key, value: Value, partitionCount: number): number;
}
