package org.apache.hadoop.examples;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Estimates pi. A circle covers pi/4 of the square around it, so about that share of evenly spread points falls
 * inside. The points are those of the Halton sequence: they look random, yet every run gets the same ones.
 */
public class QuasiMonteCarlo extends Configured implements Tool {
  private static final String TOTAL_FILE = "reduce-out";

  /** Takes the number of points to skip and the number to try. Counts those inside (true) and outside (false). */
  public static class PointMapper extends Mapper<LongWritable, LongWritable, BooleanWritable, LongWritable> {
    @Override
    public void map(LongWritable skipped, LongWritable points, Context context)
        throws IOException, InterruptedException {
      Halton across = new Halton(2, skipped.get());
      Halton down = new Halton(3, skipped.get());
      long inside = 0;
      for (long left = points.get(); left > 0; left--) {
        double x = across.next() - 0.5;
        double y = down.next() - 0.5;
        if (x * x + y * y <= 0.25) {
          inside++;
        }
        if ((int) left % 1_000_000 == 0) {
          // A task that stays silent for ten minutes is killed.
          context.progress();
        }
      }
      context.write(new BooleanWritable(true), new LongWritable(inside));
      context.write(new BooleanWritable(false), new LongWritable(points.get() - inside));
    }
  }

  /** Counts upwards, and mirrors each number's digits at the point: in base 2, 110 gives 0.011. */
  static class Halton {
    private final int base;
    /** The least significant first. */
    private final int[] digits = new int[Long.SIZE];
    /** At each place, the mirrored value of that digit and all the more significant ones. */
    private final double[] mirrored = new double[Long.SIZE + 1];

    Halton(int base, long start) {
      this.base = base;
      for (int place = 0; start > 0; place++, start /= base) {
        digits[place] = (int) (start % base);
      }
      mirrorFrom(digits.length - 1);
    }

    double next() {
      int place = 0;
      while (++digits[place] == base) {
        digits[place++] = 0;
      }
      mirrorFrom(place);
      return mirrored[0];
    }

    private void mirrorFrom(int highestChanged) {
      for (int place = highestChanged; place >= 0; place--) {
        mirrored[place] = (digits[place] + mirrored[place + 1]) / base;
      }
    }
  }

  /** Leaves the number of points inside the circle in a file for the driver. */
  public static class TotalReducer extends Reducer<BooleanWritable, LongWritable, BooleanWritable, LongWritable> {
    @Override
    public void reduce(BooleanWritable isInside, Iterable<LongWritable> counts, Context context) throws IOException {
      if (!isInside.get()) {
        return;
      }
      long total = 0;
      for (LongWritable count : counts) {
        total += count.get();
      }
      Path file = new Path(FileOutputFormat.getOutputPath(context), TOTAL_FILE);
      try (FSDataOutputStream out = file.getFileSystem(context.getConfiguration()).create(file)) {
        out.writeLong(total);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: " + getClass().getName() + " <nMaps> <nSamples>");
      ToolRunner.printGenericCommandUsage(System.err);
      return 2;
    }
    int maps = Integer.parseInt(args[0]);
    long pointsPerMap = Long.parseLong(args[1]);
    System.out.println("Number of Maps  = " + maps);
    System.out.println("Samples per Map = " + pointsPerMap);

    FileSystem files = FileSystem.get(getConf());
    Path work = new Path("QuasiMonteCarlo_" + System.currentTimeMillis() + "_" + new Random().nextInt(1 << 30));
    Path input = new Path(work, "in");
    Path output = new Path(work, "out");
    try {
      writeInput(input, maps, pointsPerMap);
      if (!countPoints(input, output)) {
        return 1;
      }
      try (FSDataInputStream total = files.open(new Path(output, TOTAL_FILE))) {
        BigDecimal all = BigDecimal.valueOf(maps * pointsPerMap);
        BigDecimal pi = BigDecimal.valueOf(4 * total.readLong()).divide(all, 20, RoundingMode.HALF_UP);
        System.out.println("Estimated value of Pi is " + pi);
      }
      return 0;
    } finally {
      files.delete(work, true);
    }
  }

  /** Each file gets a map task of its own. */
  private void writeInput(Path folder, int maps, long pointsPerMap) throws IOException {
    for (int map = 0; map < maps; map++) {
      try (SequenceFile.Writer writer = SequenceFile.createWriter(
          getConf(),
          SequenceFile.Writer.file(new Path(folder, "part" + map)),
          SequenceFile.Writer.keyClass(LongWritable.class),
          SequenceFile.Writer.valueClass(LongWritable.class),
          SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
        writer.append(new LongWritable(map * pointsPerMap), new LongWritable(pointsPerMap));
      }
      System.out.println("Wrote input for Map #" + map);
    }
  }

  private boolean countPoints(Path input, Path output) throws Exception {
    Job job = Job.getInstance(getConf(), "QuasiMonteCarlo");
    job.setJarByClass(QuasiMonteCarlo.class);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, input);
    job.setMapperClass(PointMapper.class);
    job.setReducerClass(TotalReducer.class);
    job.setNumReduceTasks(1);
    // Two attempts at once would write the same file.
    job.setSpeculativeExecution(false);
    job.setOutputKeyClass(BooleanWritable.class);
    job.setOutputValueClass(LongWritable.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileOutputFormat.setOutputPath(job, output);

    System.out.println("Starting Job");
    long start = System.currentTimeMillis();
    if (!job.waitForCompletion(true)) {
      return false;
    }
    System.out.println("Job Finished in " + (System.currentTimeMillis() - start) / 1000.0 + " seconds");
    return true;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new QuasiMonteCarlo(), args));
  }
}
