import { defineClass } from '../../../../java/runtime/classes.ts';
import { cast } from '../../../execution/cast.ts';
import { IntWritable } from '../../../io/IntWritable.ts';
import { LongWritable } from '../../../io/LongWritable.ts';
import type { Context } from '../../contexts.ts';
import { Reducer } from '../../Reducer.ts';

/** Adds up each key's values. It also serves as a combiner. */
export class IntSumReducer<Key> extends Reducer<Key, IntWritable, Key, IntWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer');
  }

  override reduce(key: Key, values: Iterable<IntWritable>, context: Context<Key, IntWritable>): void {
    let sum = 0;
    for (const value of values) sum = (sum + cast(value, IntWritable).get()) | 0;
    context.write(key, new IntWritable(sum));
  }
}

/** Adds up each key's values. It also serves as a combiner. */
export class LongSumReducer<Key> extends Reducer<Key, LongWritable, Key, LongWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer');
  }

  override reduce(key: Key, values: Iterable<LongWritable>, context: Context<Key, LongWritable>): void {
    let sum = 0n;
    for (const value of values) sum += cast(value, LongWritable).get();
    context.write(key, new LongWritable(BigInt.asIntN(64, sum)));
  }
}
