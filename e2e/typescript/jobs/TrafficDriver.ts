// A Writable of one's own, with fields that are longs; the driver deletes the old output.
import { Configuration } from 'hadoop/conf';
import { FileSystem, Path } from 'hadoop/fs';
import { LongWritable, Text, type Writable } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import type { DataInput, DataOutput } from 'java/io';

export class Traffic implements Writable {
  up = 0n;
  down = 0n;
  sessions = 0;
  roamed = false;
  longestSite = '';

  add(other: Traffic): void {
    this.up += other.up;
    this.down += other.down;
    this.sessions += other.sessions;
    this.roamed ||= other.roamed;
    if (other.longestSite.length > this.longestSite.length) this.longestSite = other.longestSite;
  }

  write(out: DataOutput): void {
    out.writeLong(this.up);
    out.writeLong(this.down);
    out.writeInt(this.sessions);
    out.writeBoolean(this.roamed);
    out.writeUTF(this.longestSite);
  }

  readFields(input: DataInput): void {
    this.up = input.readLong();
    this.down = input.readLong();
    this.sessions = input.readInt();
    this.roamed = input.readBoolean();
    this.longestSite = input.readUTF();
  }

  toString(): string {
    return [this.up, this.down, this.up + this.down, this.sessions, this.roamed, this.longestSite].join('\t');
  }
}

export class TrafficMapper extends Mapper<LongWritable, Text, Text, Traffic> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Traffic>): void {
    const [phone, ...fields] = line.toString().trim().split(/\s+/);
    const [up, down, network] = fields.splice(-3);
    const traffic = new Traffic();
    traffic.up = BigInt(up);
    traffic.down = BigInt(down);
    traffic.sessions = 1;
    traffic.roamed = network === 'R';
    traffic.longestSite = fields[0] ?? '';
    context.write(new Text(phone), traffic);
  }
}

export class TrafficReducer extends Reducer<Text, Traffic, Text, Traffic> {
  override reduce(phone: Text, parts: Iterable<Traffic>, context: Context<Text, Traffic>): void {
    const total = new Traffic();
    for (const part of parts) total.add(part);
    context.write(phone, total);
  }
}

export class TrafficDriver {
  static main(): void {
    const conf = new Configuration();
    const files = FileSystem.get(conf);
    const output = new Path('/flow/out');
    if (files.exists(output)) console.log(`deleted old output: ${files.delete(output, true)}`);

    const job = Job.getInstance(conf);
    job.setJarByClass(TrafficDriver);
    job.setMapperClass(TrafficMapper);
    job.setCombinerClass(TrafficReducer);
    job.setReducerClass(TrafficReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Traffic);
    FileInputFormat.addInputPath(job, new Path('/flow/in'));
    FileOutputFormat.setOutputPath(job, output);
    console.log(job.waitForCompletion(true) ? `done: ${job.getJobName()}` : 'failed');
  }
}
