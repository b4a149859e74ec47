package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Sorts the rows that teragen made. There is no sorting code here: Hadoop sorts the keys on their way to each
 * reducer. -D mapreduce.job.reduces=N sets the number of files.
 */
public class TeraSort extends Configured implements Tool {
  private static final String REPLICATION = "mapreduce.terasort.output.replication";

  public static class KeyMapper extends Mapper<LongWritable, BytesWritable, Text, Text> {
    private final Text key = new Text();
    private final Text value = new Text();

    @Override
    public void map(LongWritable position, BytesWritable row, Context context)
        throws IOException, InterruptedException {
      key.set(row.getBytes(), 0, Rows.KEY_LENGTH);
      value.set(row.getBytes(), Rows.KEY_LENGTH, Rows.VALUE_LENGTH);
      context.write(key, value);
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: terasort [-Dproperty=value] <in> <out>");
      return 2;
    }
    Path input = new Path(args[0]);
    Path output = new Path(args[1]);
    getConf().setInt("dfs.replication", getConf().getInt(REPLICATION, 1));

    Job job = Job.getInstance(getConf(), "TeraSort");
    job.setJarByClass(TeraSort.class);
    Rows.readFrom(job, input);
    job.setMapperClass(KeyMapper.class);
    Rows.writeTo(job, output);
    // Before the cut points go into a folder that may hold an earlier result.
    new TeraOutputFormat().checkOutputSpecs(job);
    RangePartitioner.prepare(job, input, output);
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new TeraSort(), args));
  }
}
