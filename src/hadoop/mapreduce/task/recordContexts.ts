import { UnsupportedOperationException } from '../../../java/library/lang/exceptions.ts';
import type { JavaIterable } from '../../../java/library/lang/JavaIterable.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { type Context, MapContext, ReduceContext, TaskInputOutputContext } from '../contexts.ts';
import type { InputSplit, OutputCommitter } from '../formats.ts';
import type { TaskAttemptID } from '../ids.ts';
import type { StatusReporter } from '../TaskAttemptContext.ts';
import { TaskAttemptContextImpl } from './TaskAttemptContextImpl.ts';

/** The attempt that a context belongs to. */
export interface Surroundings {
  readonly conf: Configuration;
  readonly id: TaskAttemptID;
  readonly reporter: StatusReporter;
  readonly committer: OutputCommitter;
}

export interface RecordSource<Key = unknown, Value = unknown> {
  nextKeyValue(): boolean;
  getCurrentKey(): Key;
  getCurrentValue(): Value;
}

export interface GroupSource<Key = unknown, Value = unknown> extends RecordSource<Key, Value> {
  nextKey(): boolean;
  getValues(): JavaIterable<Value>;
}

export interface RecordSink<Key = unknown, Value = unknown> {
  write(key: Key, value: Value): void;
}

export class TaskInputOutputContextImpl<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskAttemptContextImpl {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.task.TaskInputOutputContextImpl', [TaskInputOutputContext]);
  }

  readonly #committer: OutputCommitter;
  readonly #source: RecordSource<KeyIn, ValueIn>;
  readonly #sink: RecordSink<KeyOut, ValueOut>;

  constructor(task: Surroundings, source: RecordSource<KeyIn, ValueIn>, sink: RecordSink<KeyOut, ValueOut>) {
    super(task.conf, task.id, task.reporter);
    this.#committer = task.committer;
    this.#source = source;
    this.#sink = sink;
  }

  write(key: KeyOut, value: ValueOut): void {
    this.#sink.write(key, value);
  }

  nextKeyValue(): boolean {
    return this.#source.nextKeyValue();
  }

  getCurrentKey(): KeyIn {
    return this.#source.getCurrentKey();
  }

  getCurrentValue(): ValueIn {
    return this.#source.getCurrentValue();
  }

  getOutputCommitter(): OutputCommitter {
    return this.#committer;
  }
}

/** A mapper's link to its job: it takes the output, and gives settings and counters. */
export class MapperContext<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskInputOutputContextImpl<
  KeyIn,
  ValueIn,
  KeyOut,
  ValueOut
> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Mapper$Context', [MapContext]);
  }

  readonly #split: InputSplit;

  constructor(
    task: Surroundings,
    split: InputSplit,
    source: RecordSource<KeyIn, ValueIn>,
    sink: RecordSink<KeyOut, ValueOut>,
  ) {
    super(task, source, sink);
    this.#split = split;
  }

  getInputSplit(): InputSplit {
    return this.#split;
  }
}

/** A reducer's link to its job: it takes the output, and gives settings and counters. */
export class ReducerContext<KeyIn, ValueIn, KeyOut, ValueOut> extends TaskInputOutputContextImpl<
  KeyIn,
  ValueIn,
  KeyOut,
  ValueOut
> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Reducer$Context', [ReduceContext]);
  }

  readonly #groups: GroupSource<KeyIn, ValueIn>;

  constructor(task: Surroundings, groups: GroupSource<KeyIn, ValueIn>, sink: RecordSink<KeyOut, ValueOut>) {
    super(task, groups, sink);
    this.#groups = groups;
  }

  nextKey(): boolean {
    return this.#groups.nextKey();
  }

  getValues(): JavaIterable<ValueIn> {
    return this.#groups.getValues();
  }

  /** Only TypeScript can get here, since it has one type of context for both kinds of task. */
  getInputSplit(): never {
    throw new UnsupportedOperationException('A reducer has no input split: only a mapper reads one');
  }
}

/** The attempt behind a context, for making another context that has its own settings. */
export function surroundingsOf(context: Context<never, never>, conf: Configuration): Surroundings {
  return { conf, id: context.getTaskAttemptID(), reporter: context, committer: context.getOutputCommitter() };
}
