import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Turns "Gullwick,2024-01-15,4" into (Gullwick, 4). */
export class ReadingMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    const fields = line.toString().split(',');
    context.write(new Text(fields[0]), new IntWritable(Number(fields[2])));
  }
}
