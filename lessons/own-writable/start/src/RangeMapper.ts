import { LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';
import { Range } from './Range';

/** Each reading is a range of its own, from itself to itself. */
export class RangeMapper extends Mapper<LongWritable, Text, Text, Range> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Range>): void {
    const fields = line.toString().split(',');
    const range = new Range();
    range.low = Number(fields[2]);
    range.high = range.low;
    context.write(new Text(fields[0]), range);
  }
}
