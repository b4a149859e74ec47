import { defineClass } from '../../java/runtime/classes.ts';
import type { Context, MapContext } from './contexts.ts';
import { MapperContext } from './task/recordContexts.ts';

/** Turns each input record into any number of intermediate records. Each map task makes one instance. */
export class Mapper<KeyIn, ValueIn, KeyOut, ValueOut> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Mapper');
  }

  static readonly Context = MapperContext;

  /** Called once, before the first record. */
  setup(_context: Context<KeyOut, ValueOut>): void {}

  /** Called for each record, with the same two objects refilled. Unless overridden, it passes the record on. */
  map(key: KeyIn, value: ValueIn, context: Context<KeyOut, ValueOut>): void {
    context.write(key as unknown as KeyOut, value as unknown as ValueOut);
  }

  /** Called once, after the last record. */
  cleanup(_context: Context<KeyOut, ValueOut>): void {}

  /** The whole task: `setup`, `map` for each record, then `cleanup`. */
  run(context: MapContext<KeyIn, ValueIn, KeyOut, ValueOut>): void {
    this.setup(context);
    try {
      while (context.nextKeyValue()) this.map(context.getCurrentKey(), context.getCurrentValue(), context);
    } finally {
      this.cleanup(context);
    }
  }
}
