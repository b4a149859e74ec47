// Which files hold each word: the name of a mapper's file, and generic options.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { LongWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat, type FileSplit } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { GenericOptionsParser } from 'hadoop/util';
import { HashMap } from 'java/util';

export class IndexMapper extends Mapper<LongWritable, Text, Text, Text> {
  readonly file = new Text();

  override setup(context: Context<Text, Text>): void {
    const path = (context.getInputSplit() as FileSplit).getPath();
    this.file.set(path.getName());
    context.write(new Text(`#${path.getName()}`), new Text(path.toString()));
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    for (const word of line.toString().match(/[a-z]+/gi) ?? []) context.write(new Text(word.toLowerCase()), this.file);
  }
}

export class IndexReducer extends Reducer<Text, Text, Text, Text> {
  override reduce(word: Text, files: Iterable<Text>, context: Context<Text, Text>): void {
    // Java's HashMap lists the files in the order in which a Java job would.
    const counts = new HashMap<string, number>();
    for (const file of files) counts.put(file.toString(), counts.getOrDefault(file.toString(), 0) + 1);
    const postings = Array.from(counts.entrySet(), (entry) => `${entry.getKey()}:${entry.getValue()}`);
    context.write(word, new Text(postings.join(';')));
  }
}

export class InvertedIndex {
  static main(args: string[]): number {
    const conf = new Configuration();
    const [input, output] = new GenericOptionsParser(conf, args).getRemainingArgs();
    const job = Job.getInstance(conf, 'inverted index');
    job.setJarByClass(InvertedIndex);
    job.setMapperClass(IndexMapper);
    job.setReducerClass(IndexReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
