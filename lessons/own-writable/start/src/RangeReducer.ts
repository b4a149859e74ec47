import { Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';
import { Range } from './Range';

/** Joins ranges into one that covers them all. It serves as the combiner too. */
export class RangeReducer extends Reducer<Text, Range, Text, Range> {
  override reduce(station: Text, ranges: Iterable<Range>, context: Context<Text, Range>): void {
    const whole = new Range();
    whole.low = Infinity;
    whole.high = -Infinity;
    for (const range of ranges) {
      whole.low = Math.min(whole.low, range.low);
      whole.high = Math.max(whole.high, range.high);
    }
    context.write(station, whole);
  }
}
