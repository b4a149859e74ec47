package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Checks the output of terasort. Each mapper checks the order within one file, and the reducer checks the order between
 * files. A report that holds only the checksum means that all is well.
 */
public class TeraValidate extends Configured implements Tool {
  private static final Text ERROR = new Text("error");
  private static final Text CHECKSUM = new Text("checksum");

  public static class FileChecker extends Mapper<LongWritable, BytesWritable, Text, Text> {
    private final Text key = new Text();
    private Text previous;
    private String file;
    private long checksum;

    @Override
    public void setup(Context context) {
      file = ((FileSplit) context.getInputSplit()).getPath().getName();
    }

    @Override
    public void map(LongWritable position, BytesWritable row, Context context)
        throws IOException, InterruptedException {
      key.set(row.getBytes(), 0, Rows.KEY_LENGTH);
      if (previous == null) {
        previous = new Text();
        context.write(new Text(file + ":begin"), key);
      } else if (key.compareTo(previous) < 0) {
        context.write(ERROR, new Text("misorder in " + file + " between " + hex(previous) + " and " + hex(key)));
      }
      previous.set(key);
      checksum += Rows.checksum(row.getBytes());
    }

    @Override
    public void cleanup(Context context) throws IOException, InterruptedException {
      if (previous != null) {
        context.write(new Text(file + ":end"), previous);
        context.write(CHECKSUM, new Text(Long.toHexString(checksum)));
      }
    }
  }

  /** The files' first and last keys arrive in the order of the files' names. */
  public static class BorderChecker extends Reducer<Text, Text, Text, Text> {
    private final Text previousKey = new Text();
    private String previousPlace;

    @Override
    public void reduce(Text subject, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      if (subject.equals(ERROR)) {
        super.reduce(subject, values, context);
      } else if (subject.equals(CHECKSUM)) {
        long sum = 0;
        for (Text value : values) {
          sum += Long.parseLong(value.toString(), 16);
        }
        context.write(CHECKSUM, new Text(Long.toHexString(sum)));
      } else {
        Text key = values.iterator().next();
        String place = "\n  file " + subject + " key " + hex(key);
        if (key.compareTo(previousKey) < 0) {
          context.write(ERROR, new Text("bad key partitioning:" + previousPlace + place));
        }
        previousKey.set(key);
        previousPlace = place;
      }
    }
  }

  private static String hex(Text key) {
    return new BytesWritable(key.copyBytes()).toString();
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("teravalidate <out-dir> <report-dir>");
      return 1;
    }
    Job job = Job.getInstance(getConf(), "TeraValidate");
    job.setJarByClass(TeraValidate.class);
    Rows.readFrom(job, new Path(args[0]));
    // No file is split, so that one mapper sees all of it.
    FileInputFormat.setMinInputSplitSize(job, Long.MAX_VALUE);
    job.setMapperClass(FileChecker.class);
    job.setReducerClass(BorderChecker.class);
    job.setNumReduceTasks(1);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new TeraValidate(), args));
  }
}
