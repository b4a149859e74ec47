import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { IndexMapper } from './IndexMapper';
import { IndexReducer } from './IndexReducer';

export class Index {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'inverted index');
    job.setJarByClass(Index);
    job.setMapperClass(IndexMapper);
    job.setReducerClass(IndexReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
