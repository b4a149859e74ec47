// A map-side join: each mapper reads the small tables from the distributed cache.
import { Configured } from 'hadoop/conf';
import { FileSystem, Path } from 'hadoop/fs';
import { LongWritable, NullWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { type Tool, ToolRunner } from 'hadoop/util';
import { Double } from 'java/lang';
import { URI } from 'java/net';
import { Files, Paths } from 'java/nio/file';

const linesOf = (file: string): string[] => [...Files.readAllLines(Paths.get(file))];

export class JoinMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
  readonly products = new Map<string, { name: string; price: number }>();
  readonly blocked = new Set(linesOf('blocked.txt'));

  override setup(context: Context<Text, NullWritable>): void {
    for (const line of linesOf('catalogue')) {
      const [id, name, price] = line.split(',');
      this.products.set(id, { name, price: Number(price) });
    }
    const files = FileSystem.get(context.getConfiguration());
    for (const uri of context.getCacheFiles() ?? []) {
      const path = new Path(uri.getPath()!);
      const size = files.getFileStatus(path).getLen();
      context.write(new Text(`# cached ${path.getName()}, ${size} bytes`), NullWritable.get());
    }
  }

  override map(_offset: LongWritable, line: Text, context: Context<Text, NullWritable>): void {
    const [customer, id, quantity] = line.toString().split(',');
    const product = this.products.get(id);
    if (!product || this.blocked.has(customer)) return;
    const total = Double.toString(Number(quantity) * product.price);
    context.write(new Text(`${customer},${product.name},${total}`), NullWritable.get());
  }
}

export class PriceOrders extends Configured implements Tool {
  run([input, output]: string[]): number {
    const job = Job.getInstance(this.getConf(), 'price orders');
    job.setJarByClass(PriceOrders);
    job.addCacheFile(new URI('/shop/products.csv#catalogue'));
    console.log(job.getCacheFiles());
    job.setMapperClass(JoinMapper);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(NullWritable);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  static main(args: string[]): number {
    return ToolRunner.run(new PriceOrders(), args);
  }
}
