import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

export class MealMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    const fields = line.toString().split(',');
    if (fields[3] === '?') {
      context.getCounter('Meals', 'UNWEIGHED').increment(1);
      return;
    }
    context.write(new Text(fields[2]), new IntWritable(Number(fields[3])));
  }
}
