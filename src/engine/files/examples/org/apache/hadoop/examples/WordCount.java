package org.apache.hadoop.examples;

import java.io.IOException;
import java.util.Arrays;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** Counts how often each word occurs. A word is whatever stands between white space. */
public class WordCount {
  /** Turns a line into a (word, 1) pair for each of its words. */
  public static class TokenizerMapper extends Mapper<Object, Text, Text, IntWritable> {
    private static final IntWritable ONCE = new IntWritable(1);

    // write() copies the bytes, so one object serves every word.
    private final Text word = new Text();

    @Override
    public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
        word.set(words.nextToken());
        context.write(word, ONCE);
      }
    }
  }

  /** Adds up a word's counts. Partial sums add up to the same total, so it is also the combiner. */
  public static class IntSumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable count : counts) {
        total += count.get();
      }
      context.write(word, new IntWritable(total));
    }
  }

  public static void main(String[] args) throws Exception {
    GenericOptionsParser options = new GenericOptionsParser(args);
    String[] paths = options.getRemainingArgs();
    if (paths.length < 2) {
      System.err.println("Usage: wordcount <in> [<in>...] <out>");
      System.exit(2);
    }
    int last = paths.length - 1;

    Job job = Job.getInstance(options.getConfiguration(), "word count");
    job.setJarByClass(WordCount.class);
    for (String input : Arrays.copyOf(paths, last)) {
      FileInputFormat.addInputPath(job, new Path(input));
    }
    job.setMapperClass(TokenizerMapper.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(paths[last]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
