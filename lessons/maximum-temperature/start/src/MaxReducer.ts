import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class MaxReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(station: Text, readings: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    // Find the highest of the readings, and write it with the station.
  }
}
