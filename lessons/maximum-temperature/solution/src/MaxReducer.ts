import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class MaxReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(station: Text, readings: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let highest = -Infinity;
    for (const reading of readings) {
      highest = Math.max(highest, reading.get());
    }
    context.write(station, new IntWritable(highest));
  }
}
