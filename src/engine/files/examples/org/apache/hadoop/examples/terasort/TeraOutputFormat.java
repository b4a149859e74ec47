package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes the bytes of keys and values, with no separators. */
public class TeraOutputFormat extends FileOutputFormat<Text, Text> {
  /** The folder may exist if it holds only the cut points, which terasort writes before its job starts. */
  @Override
  public void checkOutputSpecs(JobContext job) throws IOException {
    Path output = getOutputPath(job);
    FileSystem files = output.getFileSystem(job.getConfiguration());
    if (!files.exists(new Path(output, RangePartitioner.FILE)) || files.listStatus(output).length > 1) {
      super.checkOutputSpecs(job);
    }
  }

  @Override
  public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext task) throws IOException {
    Path file = getDefaultWorkFile(task, "");
    OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
    return new RecordWriter<Text, Text>() {
      @Override
      public void write(Text key, Text value) throws IOException {
        out.write(key.getBytes(), 0, key.getLength());
        out.write(value.getBytes(), 0, value.getLength());
      }

      @Override
      public void close(TaskAttemptContext context) throws IOException {
        out.close();
      }
    };
  }
}
