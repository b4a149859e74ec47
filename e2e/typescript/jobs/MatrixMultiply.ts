// The product of two sparse matrices in one job. Their sizes reach the tasks in the configuration.
import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { LongWritable, NullWritable, Text } from 'hadoop/io';
import { type Context, Job, Mapper, Reducer } from 'hadoop/mapreduce';
import { FileInputFormat } from 'hadoop/mapreduce/lib/input';
import { FileOutputFormat } from 'hadoop/mapreduce/lib/output';
import { Float } from 'java/lang';

export class CellMapper extends Mapper<LongWritable, Text, Text, Text> {
  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const [matrix, row, column, value] = line.toString().split(',');
    const copies = context.getConfiguration().getInt(matrix === 'A' ? 'cols' : 'rows', 0);
    for (let copy = 0; copy < copies; copy++) {
      if (matrix === 'A') context.write(new Text(`${row},${copy}`), new Text(`A,${column},${value}`));
      else context.write(new Text(`${copy},${column}`), new Text(`B,${row},${value}`));
    }
  }
}

export class DotProduct extends Reducer<Text, Text, NullWritable, Text> {
  override reduce(cell: Text, factors: Iterable<Text>, context: Context<NullWritable, Text>): void {
    const inner = context.getConfiguration().getInt('inner', 0);
    const [row, column] = [new Float32Array(inner), new Float32Array(inner)];
    for (const factor of factors) {
      const [matrix, index, value] = factor.toString().split(',');
      (matrix === 'A' ? row : column)[Number(index)] = Number(value);
    }
    const sum = row.reduce((total, value, index) => Math.fround(total + Math.fround(value * column[index])), 0);
    if (sum !== 0) context.write(NullWritable.get(), new Text(`${cell.toString()},${Float.toString(sum)}`));
  }
}

export class MatrixMultiply {
  static main([input, output]: string[]): void {
    const conf = new Configuration();
    conf.setInt('rows', 2);
    conf.setInt('inner', 3);
    conf.setInt('cols', 2);
    const job = Job.getInstance(conf, 'MatrixMultiply');
    job.setJarByClass(MatrixMultiply);
    job.setMapperClass(CellMapper);
    job.setReducerClass(DotProduct);
    job.setMapOutputKeyClass(Text);
    job.setOutputKeyClass(NullWritable);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    job.waitForCompletion(true);
  }
}
