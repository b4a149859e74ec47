import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(food: Text, portions: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let total = 0;
    for (const portion of portions) {
      total += portion.get();
      context.write(food, new IntWritable(total));
    }
  }
}
