import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { MeanReducer } from './MeanReducer';
import { ReadingMapper } from './ReadingMapper';

export class Means {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'mean temperature');
    job.setJarByClass(Means);
    job.setMapperClass(ReadingMapper);
    job.setCombinerClass(MeanReducer);
    job.setReducerClass(MeanReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
