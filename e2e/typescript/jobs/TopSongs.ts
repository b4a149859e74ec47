// Top N: each mapper keeps its best lines until cleanup, and one reducer ranks them. The driver is a Tool.
import { Configuration, Configured } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { LongWritable, NullWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { type Tool, ToolRunner } from 'hadoop/util';

/** The lines with the most plays. A tie replaces the earlier line. */
class Chart {
  readonly #lines = new Map<number, string>();

  constructor(readonly size: number) {}

  add(line: Text): void {
    this.#lines.set(Number(line.toString().split('\t')[1]), line.toString());
    if (this.#lines.size > this.size) this.#lines.delete(Math.min(...this.#lines.keys()));
  }

  lowestFirst(): string[] {
    return [...this.#lines].sort(([left], [right]) => left - right).map(([, line]) => line);
  }
}

const emptyChart = (conf: Configuration): Chart => new Chart(conf.getInt('top.n', 10));

export class LocalTop extends Mapper<LongWritable, Text, NullWritable, Text> {
  chart!: Chart;

  override setup(context: Context<NullWritable, Text>): void {
    this.chart = emptyChart(context.getConfiguration());
  }

  override map(_offset: LongWritable, line: Text): void {
    this.chart.add(line);
  }

  override cleanup(context: Context<NullWritable, Text>): void {
    for (const line of this.chart.lowestFirst()) context.write(NullWritable.get(), new Text(line));
  }
}

export class GlobalTop extends Reducer<NullWritable, Text, Text, LongWritable> {
  override reduce(_key: NullWritable, lines: Iterable<Text>, context: Context<Text, LongWritable>): void {
    const chart = emptyChart(context.getConfiguration());
    for (const line of lines) chart.add(line);
    for (const [index, line] of chart.lowestFirst().reverse().entries()) {
      const [song, plays] = line.split('\t');
      context.write(new Text(`${index + 1}. ${song}`), new LongWritable(Number(plays)));
    }
  }
}

export class TopSongs extends Configured implements Tool {
  run([input, output]: string[]): number {
    const job = Job.getInstance(this.getConf(), 'top songs');
    job.setJarByClass(TopSongs);
    job.setMapperClass(LocalTop);
    job.setReducerClass(GlobalTop);
    job.setMapOutputKeyClass(NullWritable);
    job.setMapOutputValueClass(Text);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(LongWritable);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  static main(args: string[]): number {
    return ToolRunner.run(new TopSongs(), args);
  }
}
