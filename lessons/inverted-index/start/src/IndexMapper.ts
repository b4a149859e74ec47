import { LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';
import { FileSplit } from 'hadoop/mapreduce/lib/input';

export class IndexMapper extends Mapper<LongWritable, Text, Text, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const file = (context.getInputSplit() as FileSplit).getPath().getName();
    for (const word of line
      .toString()
      .toLowerCase()
      .split(/[^a-z]+/)) {
      if (word !== '') {
        context.write(new Text(word), new Text(file));
      }
    }
  }
}
