import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';
import { Reading } from './Reading';

export class KeyMapper extends Mapper<LongWritable, Text, Reading, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Reading, IntWritable>): void {
    const fields = line.toString().split(',');
    const key = new Reading();
    key.station = fields[0];
    key.celsius = Number(fields[2]);
    context.write(key, new IntWritable(key.celsius));
  }
}
