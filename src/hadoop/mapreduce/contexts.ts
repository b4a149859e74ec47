import type { JavaIterable } from '../../java/library/lang/JavaIterable.ts';
import { defineInterface } from '../../java/runtime/classes.ts';
import type { InputSplit, OutputCommitter } from './formats.ts';
import { TaskAttemptContext } from './TaskAttemptContext.ts';

/** The context of a task that reads and writes records. */
export abstract class TaskInputOutputContext<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskAttemptContext {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.TaskInputOutputContext');
  }

  /** Emits one record. Both objects are copied at once, so they may be changed and written again. */
  abstract write(key: KeyOut, value: ValueOut): void;
  abstract nextKeyValue(): boolean;
  abstract getCurrentKey(): KeyIn;
  abstract getCurrentValue(): ValueIn;
  abstract getOutputCommitter(): OutputCommitter;
}

export abstract class MapContext<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskInputOutputContext<
  KeyIn,
  ValueIn,
  KeyOut,
  ValueOut
> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.MapContext');
  }

  /** The part of the input that this task reads. For files it is a `FileSplit`. */
  abstract getInputSplit(): InputSplit;
}

export abstract class ReduceContext<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskInputOutputContext<
  KeyIn,
  ValueIn,
  KeyOut,
  ValueOut
> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.ReduceContext');
  }

  /** Moves to the next group of values. */
  abstract nextKey(): boolean;
  abstract getValues(): JavaIterable<ValueIn>;
}

/** What `setup`, `map`, `reduce` and `cleanup` are given: the way to write records, count, and read settings. */
export interface Context<KeyOut, ValueOut> extends TaskInputOutputContext<unknown, unknown, KeyOut, ValueOut> {
  /** The part of the input that a mapper reads. For files it is a `FileSplit`. A reducer has none. */
  getInputSplit(): InputSplit;
}
