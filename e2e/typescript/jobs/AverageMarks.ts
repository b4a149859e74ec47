// Averages as a float, as a double and as rounded text.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { DoubleWritable, FloatWritable, LongWritable, Text, type Writable } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { Double } from 'java/lang';
import { DecimalFormat } from 'java/text';

export class MarkMapper extends Mapper<LongWritable, Text, Text, FloatWritable> {
  override map(offset: LongWritable, line: Text, context: Context<Text, FloatWritable>): void {
    const isHeader = offset.get() === 0n;
    if (isHeader) return;
    const [subject, mark] = line.toString().split(',');
    context.write(new Text(subject.trim()), new FloatWritable(Number(mark)));
  }
}

export class MeanReducer extends Reducer<Text, FloatWritable, Text, Writable> {
  readonly twoPlaces = new DecimalFormat('#.##');

  override reduce(subject: Text, values: Iterable<FloatWritable>, context: Context<Text, Writable>): void {
    const marks = Array.from(values, (value) => value.get());
    const floatSum = marks.reduce((sum, mark) => Math.fround(sum + mark));
    const mean = marks.reduce((sum, mark) => sum + mark) / marks.length;
    const rounded = [
      mean.toFixed(2),
      this.twoPlaces.format(mean),
      Double.toString(Math.round(mean * 10) / 10),
      Math.trunc(floatSum / marks.length),
    ];
    const label = (kind: string): Text => new Text(`${subject.toString()} ${kind}`);
    context.write(label('float'), new FloatWritable(floatSum / marks.length));
    context.write(label('double'), new DoubleWritable(mean));
    context.write(label('rounded'), new Text(rounded.join(' ')));
  }
}

export class AverageMarks {
  static main([input, output]: string[]): number {
    const job = Job.getInstance(new Configuration(), 'average');
    job.setJarByClass(AverageMarks);
    job.setMapperClass(MarkMapper);
    job.setReducerClass(MeanReducer);
    job.setMapOutputValueClass(FloatWritable);
    job.setOutputKeyClass(Text);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
