import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

export class FoodMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    // Write the food and its kilos.
  }
}
