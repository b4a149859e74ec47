import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Writes (word, 1) for each word that is long enough. */
export class LongWordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  private shortest = 1;

  override setup(context: Context<Text, IntWritable>): void {
    this.shortest = context.getConfiguration().getInt('words.shortest', 1);
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    for (const word of line
      .toString()
      .toLowerCase()
      .split(/[^a-z]+/)) {
      if (word.length >= this.shortest) {
        context.write(new Text(word), new IntWritable(1));
      }
    }
  }
}
