import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { MultipleInputs, TextInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { HerdMapper } from './HerdMapper';
import { JoinReducer } from './JoinReducer';
import { MealMapper } from './MealMapper';

export class Join {
  static main(args: string[]): number {
    const job = Job.getInstance(new Configuration(), 'join');
    job.setJarByClass(Join);
    job.setReducerClass(JoinReducer);
    job.setMapOutputValueClass(Text);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    MultipleInputs.addInputPath(job, new Path(args[0], 'herd.csv'), TextInputFormat, HerdMapper);
    MultipleInputs.addInputPath(job, new Path(args[0], 'meals.csv'), TextInputFormat, MealMapper);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
