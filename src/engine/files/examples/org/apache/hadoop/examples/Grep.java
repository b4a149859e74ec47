package org.apache.hadoop.examples;

import java.util.Random;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.map.RegexMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Counts the matches of a regular expression and lists the most frequent first. Hadoop sorts only by key, so that
 * takes two jobs: one counts, and one makes the count the key. Every mapper and reducer comes from Hadoop's library.
 */
public class Grep extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length < 3) {
      System.out.println("Grep <inDir> <outDir> <regex> [<group>]");
      ToolRunner.printGenericCommandUsage(System.out);
      return 2;
    }
    getConf().set(RegexMapper.PATTERN, args[2]);
    if (args.length > 3) {
      getConf().set(RegexMapper.GROUP, args[3]);
    }

    Path counts = new Path("grep-temp-" + new Random().nextInt(Integer.MAX_VALUE));
    try {
      return countMatches(args[0], counts) && sortByCount(counts, new Path(args[1])) ? 0 : 1;
    } finally {
      counts.getFileSystem(getConf()).delete(counts, true);
    }
  }

  private boolean countMatches(String inputs, Path counts) throws Exception {
    Job job = Job.getInstance(getConf(), "grep-search");
    job.setJarByClass(Grep.class);
    FileInputFormat.setInputPaths(job, inputs);
    job.setMapperClass(RegexMapper.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    // A SequenceFile keeps the types, so the next job has nothing to parse.
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileOutputFormat.setOutputPath(job, counts);
    return job.waitForCompletion(true);
  }

  private boolean sortByCount(Path counts, Path output) throws Exception {
    Job job = Job.getInstance(getConf(), "grep-sort");
    job.setJarByClass(Grep.class);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, counts);
    job.setMapperClass(InverseMapper.class);
    job.setSortComparatorClass(LongWritable.DecreasingComparator.class);
    // One reducer, so that there is one list.
    job.setNumReduceTasks(1);
    FileOutputFormat.setOutputPath(job, output);
    return job.waitForCompletion(true);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Grep(), args));
  }
}
