import { IllegalArgumentException } from '../../../../java/library/lang/exceptions.ts';
import type { JavaIterator } from '../../../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { Text } from '../../../io/Text.ts';
import { type OutputCollector, Reducer } from '../../interfaces.ts';
import { MapReduceBase } from '../../MapReduceBase.ts';
import { type Aggregation, AGGREGATIONS } from './aggregations.ts';

/** Sums, counts or picks from each key's values, as the key's prefix says: `LongValueSum:word`. */
export class ValueAggregatorReducer extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorReducer', [Reducer]);
  }

  reduce(key: Text, values: JavaIterator<Text>, output: OutputCollector<Text, Text>): void {
    const [{ report }, name] = parseKey(key);
    output.collect(new Text(name), new Text(report(textsOf(values))));
  }
}

export class ValueAggregatorCombiner extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorCombiner', [Reducer]);
  }

  reduce(key: Text, values: JavaIterator<Text>, output: OutputCollector<Text, Text>): void {
    const [{ combine }] = parseKey(key);
    for (const value of combine(textsOf(values))) output.collect(key, new Text(value));
  }
}

function parseKey(key: Text): [Aggregation, name: string] {
  const [prefix, ...name] = key.toString().split(':');
  const aggregation = name.length > 0 && AGGREGATIONS.get(prefix);
  if (aggregation) return [aggregation, name.join(':')];
  throw new IllegalArgumentException(`The key "${key.toString()}" needs a prefix such as LongValueSum:`);
}

function textsOf(values: JavaIterator<Text>): string[] {
  const texts: string[] = [];
  while (values.hasNext()) texts.push(values.next().toString());
  return texts;
}
