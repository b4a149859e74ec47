import { defineClass } from '../../java/runtime/classes.ts';
import type { Context } from './contexts.ts';
import { ReducerContext } from './task/recordContexts.ts';

/** Turns each key and its values into any number of output records. Keys arrive in sorted order. */
export class Reducer<KeyIn, ValueIn, KeyOut, ValueOut> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Reducer');
  }

  static readonly Context = ReducerContext;

  /** Called once, before the first key. */
  setup(_context: Context<KeyOut, ValueOut>): void {}

  /**
   * Called for each key. The values can be read only once, and are one object refilled each time: copy any that you
   * keep. Unless overridden, it passes every record on.
   */
  reduce(key: KeyIn, values: Iterable<ValueIn>, context: Context<KeyOut, ValueOut>): void {
    for (const value of values) context.write(key as unknown as KeyOut, value as unknown as ValueOut);
  }

  /** Called once, after the last key. */
  cleanup(_context: Context<KeyOut, ValueOut>): void {}

  /** The whole task: `setup`, `reduce` for each key, then `cleanup`. */
  run(context: ReducerContext<KeyIn, ValueIn, KeyOut, ValueOut>): void {
    this.setup(context);
    try {
      while (context.nextKey()) this.reduce(context.getCurrentKey(), context.getValues(), context);
    } finally {
      this.cleanup(context);
    }
  }
}
