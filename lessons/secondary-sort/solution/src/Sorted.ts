import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { ByStation } from './ByStation';
import { KeyMapper } from './KeyMapper';
import { ListReducer } from './ListReducer';
import { Reading } from './Reading';

export class Sorted {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'sorted readings');
    job.setJarByClass(Sorted);
    job.setMapperClass(KeyMapper);
    job.setReducerClass(ListReducer);
    job.setGroupingComparatorClass(ByStation);
    job.setMapOutputKeyClass(Reading);
    job.setMapOutputValueClass(IntWritable);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
