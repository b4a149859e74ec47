// A reduce-side join: one mapper for each input, and values tagged with their origin.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, LongWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { MultipleInputs, TextInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';

export class MemberMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<IntWritable, Text>): void {
    const [member, name] = line.toString().split(',');
    context.write(new IntWritable(Number(member)), new Text(`member\t${name}`));
  }
}

export class LoanMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<IntWritable, Text>): void {
    const [title, member, fine] = line.toString().split('|');
    context.write(new IntWritable(Number(member)), new Text(`loan\t${title}\t${fine}`));
  }
}

export class JoinReducer extends Reducer<IntWritable, Text, Text, Text> {
  override reduce(member: IntWritable, values: Iterable<Text>, context: Context<Text, Text>): void {
    const rows = Array.from(values, (value) => value.toString().split('\t'));
    const name = rows.find(([tag]) => tag === 'member')?.[1] ?? null;
    const loans = rows.filter(([tag]) => tag === 'loan');
    const titles = loans.map(([, title]) => title).sort();
    const fines = loans.reduce((sum, [, , fine]) => sum + Number(fine), 0);
    const summary = `${loans.length}\t${fines.toFixed(6)}\t[${titles.join(', ')}]`;
    context.write(new Text(`${member.get()}:${name}`), new Text(summary));
  }
}

export class LoanJoin {
  static main([members, loans, output]: string[]): number {
    const job = Job.getInstance(new Configuration(), 'Reduce-side join');
    job.setJarByClass(LoanJoin);
    MultipleInputs.addInputPath(job, new Path(members), TextInputFormat, MemberMapper);
    MultipleInputs.addInputPath(job, new Path(loans), TextInputFormat, LoanMapper);
    job.setReducerClass(JoinReducer);
    job.setMapOutputKeyClass(IntWritable);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
