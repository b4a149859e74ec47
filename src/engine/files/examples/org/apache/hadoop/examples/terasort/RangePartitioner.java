package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Gives each reducer a range of keys, so that the part files, one after another, are in order. */
public class RangePartitioner extends Partitioner<Text, Text> implements Configurable {
  /** Holds the cut points: the lowest key of each reducer but the first. */
  static final String FILE = "_partition.lst";

  private static final int SAMPLED_BLOCKS = 10;
  private static final int SAMPLED_ROWS = 100_000;
  /** Every map task reads the file. */
  private static final short REPLICATION = 10;

  private Configuration conf;
  private Text[] cuts;

  /** Chooses the cut points from a sample of the input, so that the reducers get equal shares. */
  static void prepare(Job job, Path input, Path output) throws IOException {
    int reducers = job.getNumReduceTasks();
    List<Text> keys = sampleKeys(input.getFileSystem(job.getConfiguration()), input);
    System.out.println("Making " + reducers + " from " + keys.size() + " sampled records");
    if (reducers > keys.size()) {
      throw new IllegalArgumentException(
          "Requested more partitions than input keys (" + reducers + " > " + keys.size() + ")");
    }
    Collections.sort(keys);

    Path file = new Path(output, FILE);
    try (FSDataOutputStream out = file.getFileSystem(job.getConfiguration()).create(file, REPLICATION)) {
      float share = keys.size() / (float) reducers;
      for (int reducer = 1; reducer < reducers; reducer++) {
        keys.get(Math.round(share * reducer)).write(out);
      }
    }
    job.setPartitionerClass(RangePartitioner.class);
  }

  /** The first keys of a few blocks from all over the input. */
  private static List<Text> sampleKeys(FileSystem files, Path input) throws IOException {
    List<FileSplit> blocks = blocksOf(files, input);
    int sampled = Math.min(SAMPLED_BLOCKS, blocks.size());
    System.out.println("Sampling " + sampled + " splits of " + blocks.size());
    List<Text> keys = new ArrayList<>();
    for (int index = 0; index < sampled; index++) {
      FileSplit block = blocks.get(blocks.size() / sampled * index);
      byte[] rows = new byte[(int) Math.min(SAMPLED_ROWS / sampled * Rows.LENGTH, block.getLength())];
      try (FSDataInputStream in = files.open(block.getPath())) {
        in.readFully(block.getStart(), rows);
      }
      for (int start = 0; start + Rows.LENGTH <= rows.length; start += Rows.LENGTH) {
        keys.add(new Text(Arrays.copyOfRange(rows, start, start + Rows.KEY_LENGTH)));
      }
    }
    return keys;
  }

  /** Each is rounded down to whole rows. */
  private static List<FileSplit> blocksOf(FileSystem files, Path input) throws IOException {
    List<FileSplit> blocks = new ArrayList<>();
    for (FileStatus file : files.listStatus(input, path -> !path.getName().matches("[_.].*"))) {
      long size = file.getBlockSize() / Rows.LENGTH * Rows.LENGTH;
      for (long start = 0; start < file.getLen(); start += size) {
        blocks.add(new FileSplit(file.getPath(), start, Math.min(size, file.getLen() - start), null));
      }
    }
    return blocks;
  }

  /** Hadoop calls this once in each map task, before the first key. */
  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    cuts = new Text[conf.getInt(MRJobConfig.NUM_REDUCES, 1) - 1];
    Path file = new Path(conf.get(FileOutputFormat.OUTDIR), FILE);
    try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
      for (int index = 0; index < cuts.length; index++) {
        cuts[index] = new Text();
        cuts[index].readFields(in);
      }
    } catch (IOException cause) {
      throw new IllegalStateException("Cannot read " + file, cause);
    }
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  @Override
  public int getPartition(Text key, Text value, int reducers) {
    // A miss is reported as -(the number of lower cuts) - 1.
    return Math.abs(Arrays.binarySearch(cuts, key) + 1);
  }
}
