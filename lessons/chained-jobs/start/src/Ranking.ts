import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, Text } from 'hadoop/io';
import { Job } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { FoodMapper } from './FoodMapper';
import { SumReducer } from './SumReducer';
import { SwapMapper } from './SwapMapper';

export class Ranking {
  static main(args: string[]): number {
    const between = new Path(args[1] + '-totals');

    const totals = Job.getInstance(new Configuration(), 'totals');
    totals.setJarByClass(Ranking);
    totals.setMapperClass(FoodMapper);
    totals.setReducerClass(SumReducer);
    totals.setOutputKeyClass(Text);
    totals.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(totals, new Path(args[0]));
    FileOutputFormat.setOutputPath(totals, between);
    if (!totals.waitForCompletion(true)) {
      return 1;
    }

    const ranking = Job.getInstance(new Configuration(), 'ranking');
    ranking.setJarByClass(Ranking);
    ranking.setMapperClass(SwapMapper);
    ranking.setOutputKeyClass(IntWritable);
    ranking.setOutputValueClass(Text);
    // Give it an input and an output, and run it.
    return 0;
  }
}
