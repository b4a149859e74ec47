package org.apache.hadoop.examples;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Finds the average length of a word. The job makes two sums, and the driver divides them. */
public class WordMean extends Configured implements Tool {
  private static final Text COUNT = new Text("count");
  private static final Text LENGTH = new Text("length");

  public static class MeasuringMapper extends Mapper<Object, Text, Text, LongWritable> {
    private static final LongWritable ONCE = new LongWritable(1);

    @Override
    public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
        context.write(LENGTH, new LongWritable(words.nextToken().length()));
        context.write(COUNT, ONCE);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: wordmean <in> <out>");
      return 0;
    }
    Path output = new Path(args[1]);

    Job job = Job.getInstance(getConf(), "word mean");
    job.setJarByClass(WordMean.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    job.setMapperClass(MeasuringMapper.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileOutputFormat.setOutputPath(job, output);
    if (!job.waitForCompletion(true)) {
      return 1;
    }

    Map<Text, Double> sums = readSums(output);
    System.out.println("The mean is: " + sums.getOrDefault(LENGTH, 0.0) / sums.getOrDefault(COUNT, 0.0));
    return 0;
  }

  private Map<Text, Double> readSums(Path output) throws IOException {
    FileSystem files = output.getFileSystem(getConf());
    Map<Text, Double> sums = new HashMap<>();
    for (FileStatus part : files.globStatus(new Path(output, "part-*"))) {
      try (BufferedReader lines = new BufferedReader(new InputStreamReader(files.open(part.getPath())))) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          String[] fields = line.split("\t");
          sums.put(new Text(fields[0]), Double.valueOf(fields[1]));
        }
      }
    }
    return sums;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WordMean(), args));
  }
}
