// The old API's ready-made mappers and reducers.
import type { JavaIterator } from '../../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { cast } from '../../execution/cast.ts';
import { matcherOf, tokensOf } from '../../execution/textMatches.ts';
import { LongWritable } from '../../io/LongWritable.ts';
import { Text } from '../../io/Text.ts';
import { Mapper, type OutputCollector, Reducer } from '../interfaces.ts';
import type { JobConf } from '../JobConf.ts';
import { MapReduceBase } from '../MapReduceBase.ts';

/** The default mapper: it passes every record on. */
export class IdentityMapper<Key, Value> extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.IdentityMapper', [Mapper]);
  }

  map(key: Key, value: Value, output: OutputCollector<Key, Value>): void {
    output.collect(key, value);
  }
}

/** Swaps each key with its value. */
export class InverseMapper<Key, Value> extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.InverseMapper', [Mapper]);
  }

  map(key: Key, value: Value, output: OutputCollector<Value, Key>): void {
    output.collect(value, key);
  }
}

/** Emits each word of a line with a count of 1. */
export class TokenCountMapper extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.TokenCountMapper', [Mapper]);
  }

  map(_key: unknown, line: Text, output: OutputCollector<Text, LongWritable>): void {
    for (const token of tokensOf(line)) output.collect(new Text(token), new LongWritable(1));
  }
}

/** Emits each match of the job's pattern with a count of 1. */
export class RegexMapper extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.RegexMapper', [Mapper]);
  }

  #matchesIn: ((line: Text) => string[]) | undefined;

  override configure(job: JobConf): void {
    this.#matchesIn = matcherOf(job);
  }

  map(_key: unknown, line: Text, output: OutputCollector<Text, LongWritable>): void {
    for (const match of this.#matchesIn!(line)) output.collect(new Text(match), new LongWritable(1));
  }
}

/** The default reducer: it passes every record on. */
export class IdentityReducer<Key, Value> extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.IdentityReducer', [Reducer]);
  }

  reduce(key: Key, values: JavaIterator<Value>, output: OutputCollector<Key, Value>): void {
    while (values.hasNext()) output.collect(key, values.next());
  }
}

/** Adds up each key's values. */
export class LongSumReducer<Key> extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.LongSumReducer', [Reducer]);
  }

  reduce(key: Key, values: JavaIterator<LongWritable>, output: OutputCollector<Key, LongWritable>): void {
    let sum = 0n;
    while (values.hasNext()) sum += cast(values.next(), LongWritable).get();
    output.collect(key, new LongWritable(BigInt.asIntN(64, sum)));
  }
}
