package org.myorg;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.util.*;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;

public class Weather extends Configured implements Tool {
  public static class ReadingFormat extends FileInputFormat<Text, DoubleWritable> {
    public RecordReader<Text, DoubleWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
      reporter.setStatus(split.toString());
      final LineRecordReader lines = new LineRecordReader(job, (FileSplit) split);
      return new RecordReader<Text, DoubleWritable>() {
        LongWritable offset = lines.createKey();
        Text line = lines.createValue();
        public boolean next(Text key, DoubleWritable value) throws IOException {
          if (!lines.next(offset, line)) return false;
          key.set(line.getBytes(), 0, 2);
          value.set(Double.parseDouble(line.toString().substring(line.toString().lastIndexOf(' '))));
          return true;
        }
        public Text createKey() { return new Text(""); }
        public DoubleWritable createValue() { return new DoubleWritable(); }
        public long getPos() throws IOException { return lines.getPos(); }
        public float getProgress() throws IOException { return lines.getProgress(); }
        public void close() throws IOException { lines.close(); }
      };
    }
  }

  public static class XmlFormat<K, V> extends FileOutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
      Path file = FileOutputFormat.getTaskOutputPath(job, name);
      final FSDataOutputStream out = file.getFileSystem(job).create(file, progress);
      out.writeBytes("<results>\n");
      return new RecordWriter<K, V>() {
        public synchronized void write(K key, V value) throws IOException { out.writeBytes("<" + key + " at='" + out.getPos() + "'>" + value + "</" + key + ">\n"); }
        public synchronized void close(Reporter reporter) throws IOException { try { out.writeBytes("</results>\n"); } finally { out.close(); } }
      };
    }
  }

  public static class Runner implements MapRunnable<Text, DoubleWritable, Text, DoubleWritable> {
    Properties names = new Properties();
    public void configure(JobConf job) {
      try {
        names.load(new FileReader(DistributedCache.getLocalCacheFiles(job)[0].toString()));
      } catch (IOException e) {
        throw new RuntimeException(StringUtils.stringifyException(e));
      }
    }
    public void run(RecordReader<Text, DoubleWritable> in, OutputCollector<Text, DoubleWritable> out, Reporter reporter) throws IOException {
      Text key = in.createKey();
      DoubleWritable value = in.createValue();
      while (in.next(key, value)) if (value.get() != 9999.9) out.collect(new Text((String) names.get(key.toString())), value);
    }
  }

  public static class Max extends MapReduceBase implements Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    public void reduce(Text key, Iterator<DoubleWritable> values, OutputCollector<Text, DoubleWritable> out, Reporter reporter) throws IOException {
      double max = Double.NEGATIVE_INFINITY;
      while (values.hasNext()) max = Math.max(max, values.next().get());
      out.collect(key, new DoubleWritable(max));
    }
  }

  public int run(String[] args) throws Exception {
    JobClient client = new JobClient();
    JobConf conf = new JobConf(getConf(), Weather.class);
    DistributedCache.addCacheFile(new Path("/user/hadoop/stations.txt").toUri(), conf);
    conf.setInputFormat(ReadingFormat.class);
    conf.setOutputFormat(XmlFormat.class);
    conf.setMapRunnerClass(Runner.class);
    conf.setCombinerClass(Max.class);
    conf.setReducerClass(Max.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(DoubleWritable.class);
    conf.setSpeculativeExecution(false);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    client.setConf(conf);
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Weather(), args)); }
}
