import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(food: Text, portions: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    // Write the food and its total.
  }
}
