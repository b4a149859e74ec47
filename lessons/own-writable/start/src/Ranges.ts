import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { Range } from './Range';
import { RangeMapper } from './RangeMapper';
import { RangeReducer } from './RangeReducer';

export class Ranges {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'temperature ranges');
    job.setJarByClass(Ranges);
    job.setMapperClass(RangeMapper);
    job.setReducerClass(RangeReducer);
    job.setCombinerClass(RangeReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Range);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
