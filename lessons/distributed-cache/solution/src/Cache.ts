import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { NameMapper } from './NameMapper';
import { SumReducer } from './SumReducer';

export class Cache {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'cached names');
    job.setJarByClass(Cache);
    job.setMapperClass(NameMapper);
    job.setReducerClass(SumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    const herd = new Path(args[0], 'herd.csv');
    job.addCacheFile(herd.toUri());
    FileInputFormat.addInputPath(job, new Path(args[0], 'meals.csv'));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
