package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Makes rows for terasort, in a job with no reducers. -D mapreduce.job.maps=N sets the number of files. */
public class TeraGen extends Configured implements Tool {
  /** Thousand, million, billion and trillion, as in "teragen 5m rows". */
  private static final String SUFFIXES = "kmbt";

  public enum Counters {
    CHECKSUM
  }

  public static class RowMapper extends Mapper<LongWritable, NullWritable, Text, Text> {
    private final Text key = new Text();
    private final Text value = new Text();
    private RowGenerator rows;
    private long checksum;

    @Override
    public void map(LongWritable number, NullWritable nothing, Context context)
        throws IOException, InterruptedException {
      if (rows == null) {
        rows = new RowGenerator(number.get());
      }
      byte[] row = rows.next();
      key.set(row, 0, Rows.KEY_LENGTH);
      value.set(row, Rows.KEY_LENGTH, Rows.VALUE_LENGTH);
      context.write(key, value);
      checksum += Rows.checksum(row);
    }

    @Override
    public void cleanup(Context context) {
      if (rows != null) {
        context.getCounter(Counters.CHECKSUM).increment(checksum);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("teragen <num rows> <output dir>");
      return 2;
    }
    getConf().setLong(RangeInputFormat.ROWS, parseCount(args[0]));

    Job job = Job.getInstance(getConf(), "TeraGen");
    job.setJarByClass(TeraGen.class);
    job.setInputFormatClass(RangeInputFormat.class);
    job.setMapperClass(RowMapper.class);
    job.setNumReduceTasks(0);
    Rows.writeTo(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  private static long parseCount(String text) {
    int last = text.length() - 1;
    int thousands = SUFFIXES.indexOf(text.charAt(last)) + 1;
    return Long.parseLong(thousands == 0 ? text : text.substring(0, last)) * (long) Math.pow(1000, thousands);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new TeraGen(), args));
  }
}
