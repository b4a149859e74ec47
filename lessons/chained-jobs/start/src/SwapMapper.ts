import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Turns the line "hay<tab>512" into (512, hay). */
export class SwapMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<IntWritable, Text>): void {
    const fields = line.toString().split('\t');
    context.write(new IntWritable(Number(fields[1])), new Text(fields[0]));
  }
}
