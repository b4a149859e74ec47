// A secondary sort: a key of two parts, a partitioner and a grouping comparator.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { LongWritable, Text, type WritableComparable, WritableComparator } from 'hadoop/io';
import { type Context, Job, Mapper, Partitioner, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import type { DataInput, DataOutput } from 'java/io';

export class RunnerTime implements WritableComparable<RunnerTime> {
  readonly race = new Text();
  seconds = 0;

  write(out: DataOutput): void {
    this.race.write(out);
    out.writeInt(this.seconds);
  }

  readFields(input: DataInput): void {
    this.race.readFields(input);
    this.seconds = input.readInt();
  }

  compareTo(other: RunnerTime): number {
    return this.race.compareTo(other.race) || this.seconds - other.seconds;
  }

  toString(): string {
    return `(${this.race.toString()},${this.seconds})`;
  }
}

export class TimeMapper extends Mapper<LongWritable, Text, RunnerTime, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<RunnerTime, Text>): void {
    const [race, runner, seconds] = line.toString().split(',');
    const key = new RunnerTime();
    key.race.set(race);
    key.seconds = Number(seconds);
    context.write(key, new Text(runner));
  }
}

export class ByRace extends Partitioner<RunnerTime, Text> {
  getPartition(key: RunnerTime, _runner: Text, reducers: number): number {
    return Math.abs(key.race.hashCode() % reducers);
  }
}

export class SameRace extends WritableComparator {
  constructor() {
    super(RunnerTime, true);
  }

  override compare(left: RunnerTime, right: RunnerTime): number {
    return left.race.compareTo(right.race);
  }
}

export class ResultsReducer extends Reducer<RunnerTime, Text, Text, Text> {
  override reduce(key: RunnerTime, runners: Iterable<Text>, context: Context<Text, Text>): void {
    context.write(new Text('before'), new Text(key.toString()));
    // The key changes as the values are read.
    for (const runner of runners) context.write(new Text(`  ${key.toString()}`), runner);
    context.write(new Text('after'), new Text(key.toString()));
  }
}

export class RaceResults {
  static main([input, output]: string[]): number {
    const job = Job.getInstance(new Configuration(), 'race results');
    job.setJarByClass(RaceResults);
    job.setMapperClass(TimeMapper);
    job.setPartitionerClass(ByRace);
    job.setGroupingComparatorClass(SameRace);
    job.setReducerClass(ResultsReducer);
    job.setNumReduceTasks(2);
    job.setMapOutputKeyClass(RunnerTime);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
