import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';
import { Reading } from './Reading';

/** Lists the values in the order in which they arrive. */
export class ListReducer extends Reducer<Reading, IntWritable, Text, Text> {
  override reduce(key: Reading, temperatures: Iterable<IntWritable>, context: Context<Text, Text>): void {
    let list = '';
    for (const temperature of temperatures) {
      list += temperature.get() + ' ';
    }
    context.write(new Text(key.station), new Text(list.trim()));
  }
}
