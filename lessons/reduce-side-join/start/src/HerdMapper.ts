import { LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Turns "E4,Pip" into (E4, name:Pip). */
export class HerdMapper extends Mapper<LongWritable, Text, Text, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const fields = line.toString().split(',');
    context.write(new Text(fields[0]), new Text('name:' + fields[1]));
  }
}
