import { Configured } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { type Tool, ToolRunner } from 'hadoop/util';
import { LongWordMapper } from './LongWordMapper';
import { SumReducer } from './SumReducer';

export class LongWords extends Configured implements Tool {
  run(args: string[]): number {
    const job = Job.getInstance(this.getConf(), 'long words');
    job.setJarByClass(LongWords);
    job.setMapperClass(LongWordMapper);
    job.setReducerClass(SumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  static main(args: string[]): number {
    return ToolRunner.run(new LongWords(), args);
  }
}
