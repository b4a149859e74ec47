import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Writes (word, 1) for each word, in small letters. */
export class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    for (const word of line
      .toString()
      .toLowerCase()
      .split(/[^a-z]+/)) {
      if (word !== '') {
        context.write(new Text(word), new IntWritable(1));
      }
    }
  }
}
