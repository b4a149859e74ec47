// Counters, raised in the tasks and read in the driver.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { LongWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer, TaskCounter } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';

/** A Java job's enum counters are grouped under the name of the enum. */
const LINES = 'web.LogQuality$Lines';
const ENTRY = /^\S+ "(?:GET|POST) (\S+)" (\d{3}) (\d+|-)$/;

export class LogMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, LongWritable>): void {
    const entry = ENTRY.exec(line.toString());
    context.getCounter(LINES, 'EMPTY').increment(line.getLength() === 0 ? 1 : 0);
    context.getCounter(LINES, entry ? 'VALID' : 'MALFORMED').increment(1);
    if (!entry) return;
    const [, page, status, size] = entry;
    context.getCounter('Status codes', status).increment(1);
    context.write(new Text(page), new LongWritable(size === '-' ? 0 : Number(size)));
  }
}

export class SumReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
  override reduce(page: Text, sizes: Iterable<LongWritable>, context: Context<Text, LongWritable>): void {
    let sum = 0n;
    for (const size of sizes) sum += size.get();
    const calls = context.getCounter('app', 'reduce calls');
    calls.increment(1);
    context.write(new Text(`${calls.getValue()} ${page.toString()}`), new LongWritable(sum));
  }
}

export class LogQuality {
  static main([input, output]: string[]): void {
    const job = Job.getInstance(new Configuration(), 'log quality');
    job.setJarByClass(LogQuality);
    job.setMapperClass(LogMapper);
    job.setReducerClass(SumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(LongWritable);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    job.waitForCompletion(true);

    const counters = job.getCounters()!;
    const lines = (kind: string): bigint => counters.findCounter(LINES, kind).getValue();
    for (const kind of ['VALID', 'MALFORMED', 'EMPTY', 'NEVER_USED']) console.log(`${kind}: ${lines(kind)}`);
    for (const code of counters.getGroup('Status codes')) console.log(`status ${code.getName()} x${code.getValue()}`);
    const read = counters.findCounter(TaskCounter.MAP_INPUT_RECORDS);
    console.log(`${read.getName()} / ${read.getDisplayName()} = ${read.getValue()}`);
    console.log(counters.findCounter(TaskCounter.REDUCE_INPUT_GROUPS).getValue());
    console.log(counters.findCounter('no group', 'no name').getValue());
    console.log(`bad: ${((100 * Number(lines('MALFORMED'))) / Number(read.getValue())).toFixed(1)}%`);
  }
}
