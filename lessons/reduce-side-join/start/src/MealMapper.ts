import { LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';

/** Turns "2024-06-01,E4,hay,55" into (E4, kilos:55). */
export class MealMapper extends Mapper<LongWritable, Text, Text, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const fields = line.toString().split(',');
    context.write(new Text(fields[1]), new Text('kilos:' + fields[3]));
  }
}
