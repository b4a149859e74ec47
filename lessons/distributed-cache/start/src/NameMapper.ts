import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Mapper } from 'hadoop/mapreduce';
import { BufferedReader, FileReader } from 'java/io';

/** Turns "2024-06-01,E4,hay,55" into (Pip, 55). */
export class NameMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  private readonly names = new Map<string, string>();

  override setup(): void {
    const herd = new BufferedReader(new FileReader('herd.csv'));
    for (let entry = herd.readLine(); entry !== null; entry = herd.readLine()) {
      const parts = entry.split(',');
      this.names.set(parts[0], parts[1]);
    }
    herd.close();
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    const fields = line.toString().split(',');
    const name = this.names.get(fields[1]) ?? 'unknown';
    context.write(new Text(name), new IntWritable(Number(fields[3])));
  }
}
