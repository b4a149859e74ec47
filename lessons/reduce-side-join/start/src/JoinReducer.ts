import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class JoinReducer extends Reducer<Text, Text, Text, IntWritable> {
  override reduce(tag: Text, values: Iterable<Text>, context: Context<Text, IntWritable>): void {
    let name = tag.toString();
    let kilos = 0;
    for (const value of values) {
      const parts = value.toString().split(':');
      // Is this the name, or a meal?
    }
    context.write(new Text(name), new IntWritable(kilos));
  }
}
