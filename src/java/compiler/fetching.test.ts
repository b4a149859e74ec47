// In a file of its own, because compilations share what they have read of the library.
import { expect, it } from 'vitest';
import { SignatureIndex } from '../signatures/SignatureIndex.ts';
import { readPublicFile } from '../signatures/testing.ts';
import { compile } from './compile.ts';
import { SourceFile } from './source/SourceFile.ts';

const JOB = `
  import java.io.IOException;
  import java.util.StringTokenizer;
  import org.apache.hadoop.conf.Configuration;
  import org.apache.hadoop.fs.Path;
  import org.apache.hadoop.io.*;
  import org.apache.hadoop.mapreduce.*;
  import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
  import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
  import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

  class Count extends Mapper<Object, Text, Text, IntWritable> {
    protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      StringTokenizer words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) context.write(new Text(words.nextToken()), new IntWritable(1));
    }

    public static void main(String[] args) throws Exception {
      Job job = Job.getInstance(new Configuration());
      job.setMapperClass(Count.class);
      job.setReducerClass(IntSumReducer.class);
      FileInputFormat.addInputPath(job, new Path(args[0]));
      FileOutputFormat.setOutputPath(job, new Path(args[1]));
      System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
  }`;

it('fetches under 400 kB of the signature index for a first word count', () => {
  let fetched = 0;
  const index = new SignatureIndex((path) => {
    const bytes = readPublicFile(path);
    fetched += bytes.length;
    return bytes;
  });
  const { classes } = compile([new SourceFile('Count.java', JOB)], { index, hasHadoop: true });
  expect(classes.map(({ name }) => name)).toEqual(['Count']);
  expect(fetched).toBeLessThan(400_000);
});
