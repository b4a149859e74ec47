import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.util.*;
import java.text.DecimalFormat;

public class Stocks {
  public static class Day implements WritableComparable {
    String symbol, date;
    public void write(DataOutput out) throws IOException { Text.writeString(out, symbol); WritableUtils.writeString(out, date); }
    public void readFields(DataInput in) throws IOException { symbol = Text.readString(in); date = WritableUtils.readString(in); }
    public int compareTo(Object o) { return toString().compareTo(o.toString()); }
    public int hashCode() { return symbol.hashCode(); }
    public String toString() { return symbol + " " + date; }
  }

  static class BySymbol extends WritableComparator {
    protected BySymbol() { super(Day.class, true); }
    public int compare(WritableComparable a, WritableComparable b) { return ((Day) a).symbol.compareTo(((Day) b).symbol); }
  }

  public static class Map extends MapReduceBase implements Mapper<LongWritable, Text, Day, FloatWritable> {
    Day day = new Day();
    public void configure(JobConf job) { day.symbol = new File(job.get("map.input.file")).getName().replaceFirst("[.][^.]+$", ""); }
    public void map(LongWritable key, Text value, OutputCollector<Day, FloatWritable> output, Reporter reporter) throws IOException {
      if (key.get() == 0) return;
      Scanner s = new Scanner(value.toString()).useDelimiter(",");
      day.date = s.next();
      output.collect(day, new FloatWritable(s.nextFloat()));
      reporter.incrCounter("Files", ((FileSplit) reporter.getInputSplit()).getPath().getName(), 1);
      reporter.setStatus("at " + day);
    }
  }

  public static class Reduce extends MapReduceBase implements Reducer<Day, FloatWritable, Day, Text> {
    public void reduce(Day key, Iterator<FloatWritable> values, OutputCollector<Day, Text> output, Reporter reporter) throws IOException {
      float before = values.next().get();
      while (values.hasNext()) {
        float now = values.next().get();
        output.collect(key, new Text(now + " " + (now - before) + " " + new DecimalFormat("+0.0#%;(0.0#%)").format(now / before - 1)));
        before = now;
      }
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Stocks.class);
    conf.set("mapred.textoutputformat.separator", " => ");
    conf.setMapperClass(Map.class);
    conf.setReducerClass(Reduce.class);
    conf.setMapOutputKeyClass(Day.class);
    conf.setMapOutputValueClass(FloatWritable.class);
    conf.setOutputValueGroupingComparator(BySymbol.class);
    conf.setNumMapTasks(1);
    FileInputFormat.setInputPaths(conf, args[0]);
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    RunningJob job = new JobClient(conf).submitJob(conf);
    while (!job.isComplete()) Thread.sleep(200);
    System.out.println(job.getJobName() + " " + job.isSuccessful() + " " + (job.getJobState() == JobStatus.SUCCEEDED));
    for (Counters.Counter c : job.getCounters().getGroup("Files")) System.out.println(c.getDisplayName() + "=" + c.getCounter());
    System.out.println(job.getCounters().findCounter("org.apache.hadoop.mapred.Task$Counter", "REDUCE_INPUT_GROUPS").getValue());
  }
}
