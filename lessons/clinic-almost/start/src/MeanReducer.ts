import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class MeanReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(station: Text, readings: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let total = 0;
    let count = 0;
    for (const reading of readings) {
      total += reading.get();
      count++;
    }
    context.write(station, new IntWritable(Math.round(total / count)));
  }
}
