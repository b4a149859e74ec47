// The highest temperature of each year, from fixed-width records, with a combiner.
import { Path } from 'hadoop/fs';
import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';

const NO_READING = 9999;

export class ReadingMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    const record = line.toString();
    const [year, tenths, sensor] = [record.slice(6, 10), Number(record.slice(14, 19)), record[19]];
    if (tenths !== NO_READING && ['A', 'B'].includes(sensor)) context.write(new Text(year), new IntWritable(tenths));
  }
}

export class HottestReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  override reduce(year: Text, readings: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
    let hottest = -Infinity;
    for (const reading of readings) hottest = Math.max(hottest, reading.get());
    context.write(year, new IntWritable(hottest));
  }
}

export class MaxTemperature {
  static main(args: string[]): number {
    if (args.length < 2) {
      console.log('Give the input folder and the output folder');
      return -1;
    }
    const job = Job.getInstance();
    job.setJarByClass(MaxTemperature);
    job.setMapperClass(ReadingMapper);
    job.setCombinerClass(HottestReducer);
    job.setReducerClass(HottestReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
