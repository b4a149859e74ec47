package org.apache.hadoop.examples.terasort;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads no file: its records are the row numbers, shared evenly among the map tasks. */
public class RangeInputFormat extends InputFormat<LongWritable, NullWritable> {
  static final String ROWS = "mapreduce.terasort.num-rows";

  /** A split travels from the driver to its task, so it is a Writable. */
  public static class Range extends InputSplit implements Writable {
    private long first;
    private long end;

    @Override
    public long getLength() {
      return 0;
    }

    @Override
    public String[] getLocations() {
      return new String[0];
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(first);
      out.writeLong(end);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      first = in.readLong();
      end = in.readLong();
    }
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) {
    long rows = job.getConfiguration().getLong(ROWS, 0);
    int maps = job.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1);
    List<InputSplit> splits = new ArrayList<>();
    for (int map = 0; map < maps; map++) {
      Range range = new Range();
      range.first = (rows * map + maps - 1) / maps;
      range.end = (rows * (map + 1) + maps - 1) / maps;
      splits.add(range);
    }
    return splits;
  }

  @Override
  public RecordReader<LongWritable, NullWritable> createRecordReader(InputSplit split, TaskAttemptContext task) {
    return new RangeReader();
  }

  private static class RangeReader extends RecordReader<LongWritable, NullWritable> {
    private final LongWritable row = new LongWritable();
    private Range range;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {
      range = (Range) split;
      row.set(range.first - 1);
    }

    @Override
    public boolean nextKeyValue() {
      row.set(row.get() + 1);
      return row.get() < range.end;
    }

    @Override
    public LongWritable getCurrentKey() {
      return row;
    }

    @Override
    public NullWritable getCurrentValue() {
      return NullWritable.get();
    }

    @Override
    public float getProgress() {
      return (row.get() - range.first) / (float) Math.max(1, range.end - range.first);
    }

    @Override
    public void close() {}
  }
}
