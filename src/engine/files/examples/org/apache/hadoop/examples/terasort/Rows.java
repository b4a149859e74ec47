package org.apache.hadoop.examples.terasort;

import java.io.IOException;
import java.util.zip.CRC32;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The rows of the sort benchmark: a key of 10 bytes and a value of 90, with nothing between rows. */
final class Rows {
  static final int KEY_LENGTH = 10;
  static final int VALUE_LENGTH = 90;
  static final int LENGTH = KEY_LENGTH + VALUE_LENGTH;

  private Rows() {}

  /** Gives the job's mapper one row at a time. */
  static void readFrom(Job job, Path input) throws IOException {
    job.setInputFormatClass(FixedLengthInputFormat.class);
    FixedLengthInputFormat.setRecordLength(job.getConfiguration(), LENGTH);
    FileInputFormat.setInputPaths(job, input);
  }

  /** Makes each key and value that the job emits a row. */
  static void writeTo(Job job, Path output) {
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setOutputFormatClass(TeraOutputFormat.class);
    FileOutputFormat.setOutputPath(job, output);
  }

  /** The sum of these over all rows does not depend on their order, so it shows whether a sort lost any. */
  static long checksum(byte[] row) {
    CRC32 crc = new CRC32();
    crc.update(row, 0, LENGTH);
    return crc.getValue();
  }
}
