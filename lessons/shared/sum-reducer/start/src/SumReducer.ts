import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

/** Adds up the numbers of each key. */
export class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(key: Text, numbers: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let total = 0;
    for (const number of numbers) {
      total += number.get();
    }
    context.write(key, new IntWritable(total));
  }
}
