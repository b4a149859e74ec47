import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';
import { FileSplit } from 'hadoop/mapreduce/lib/input';

export class LengthMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  private file = '';
  private characters = 0;

  override setup(context: Context<Text, IntWritable>): void {
    this.file = (context.getInputSplit() as FileSplit).getPath().getName();
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    this.characters += line.toString().length;
  }

  override cleanup(context: Context<Text, IntWritable>): void {
    // Use context.write here.
  }
}
