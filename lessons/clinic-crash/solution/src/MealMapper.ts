import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

export class MealMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    const fields = line.toString().split(',');
    if (fields[0] === 'date') {
      return;
    }
    const kilos = Number(fields[3]);
    if (Number.isNaN(kilos)) throw new Error(`Not a number: ${fields[3]}`);
    context.write(new Text(fields[2]), new IntWritable(kilos));
  }
}
