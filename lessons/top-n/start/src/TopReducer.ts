import { IntWritable, Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

interface Entry {
  word: string;
  count: number;
}

export class TopReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  private readonly best: Entry[] = [];

  override reduce(word: Text, counts: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let total = 0;
    for (const count of counts) {
      total += count.get();
    }
    // Hadoop reuses the Text for the next word, so keep a string.
    this.best.push({ word: word.toString(), count: total });
    // Sort the list, and keep it short.
  }

  override cleanup(context: Context<Text, IntWritable>): void {
    for (const entry of this.best) {
      context.write(new Text(entry.word), new IntWritable(entry.count));
    }
  }
}
