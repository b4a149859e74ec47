import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Runs once for each line, and writes (word, 1) for each word in it. */
export class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    for (const word of line.toString().split(/[^A-Za-z]+/)) {
      if (word !== '') {
        context.write(new Text(word.toLowerCase()), new IntWritable(1));
      }
    }
  }
}
