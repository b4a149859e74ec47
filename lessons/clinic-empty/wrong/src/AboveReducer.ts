import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class AboveReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(station: Text, readings: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    const kept: IntWritable[] = [];
    let total = 0;
    let count = 0;
    for (const reading of readings) {
      total += reading.get();
      count++;
      kept.push(reading);
    }
    let above = 0;
    for (const reading of kept) {
      if (reading.get() > total / count) {
        above++;
      }
    }
    context.write(station, new IntWritable(above));
  }
}
