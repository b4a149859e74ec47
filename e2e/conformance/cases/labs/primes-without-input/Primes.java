import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;
import java.math.BigInteger;

public class Primes {
    public static class Range extends InputSplit implements Writable {
        int from, to;
        public long getLength() { return to - from; }
        public String[] getLocations() { return new String[] {}; }
        public void write(DataOutput out) throws IOException { WritableUtils.writeVInt(out, from); WritableUtils.writeVInt(out, to); }
        public void readFields(DataInput in) throws IOException { from = WritableUtils.readVInt(in); to = WritableUtils.readVInt(in); }
    }

    public static class Numbers extends InputFormat<VIntWritable, NullWritable> {
        public List<InputSplit> getSplits(JobContext job) {
            List<InputSplit> splits = new ArrayList<InputSplit>();
            int[] cuts = job.getConfiguration().getInts("cuts");
            for (int i = 1; i < cuts.length; i++) { Range r = new Range(); r.from = cuts[i - 1]; r.to = cuts[i]; splits.add(r); }
            return splits;
        }
        public RecordReader<VIntWritable, NullWritable> createRecordReader(InputSplit s, TaskAttemptContext c) { return new Counting(); }
    }

    static class Counting extends RecordReader<VIntWritable, NullWritable> {
        Range range;
        int now;
        public void initialize(InputSplit split, TaskAttemptContext context) { range = (Range) split; now = range.from - 1; }
        public boolean nextKeyValue() { return ++now < range.to; }
        public VIntWritable getCurrentKey() { return new VIntWritable(now); }
        public NullWritable getCurrentValue() { return NullWritable.get(); }
        public float getProgress() { return (now - range.from) / (float) range.getLength(); }
        public void close() {}
    }

    public static class Test extends Mapper<VIntWritable, NullWritable, BooleanWritable, VIntWritable> {
        public void map(VIntWritable n, NullWritable nothing, Context context) throws IOException, InterruptedException {
            if (BigInteger.valueOf(n.get()).isProbablePrime(20)) context.write(new BooleanWritable((n.get() & 3) == 1), n);
            context.progress();
        }
    }

    public static class Collect extends Reducer<BooleanWritable, VIntWritable, BooleanWritable, Text> {
        public void reduce(BooleanWritable key, Iterable<VIntWritable> values, Context context) throws IOException, InterruptedException {
            BitSet primes = new BitSet();
            BigInteger product = BigInteger.ONE;
            long wrapped = 1;
            for (VIntWritable v : values) { primes.set(v.get()); product = product.multiply(new BigInteger(v.toString())); wrapped *= v.get(); }
            List<Integer> sample = new ArrayList<>();
            primes.stream().forEach(sample::add);
            Collections.shuffle(sample, new Random(key.hashCode()));
            context.write(key, new Text(primes + " " + product + " " + Long.toHexString(wrapped) + " " + product.doubleValue() + " " + sample.subList(0, 3)));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setStrings("cuts", "0", "50", "150");
        Job job = Job.getInstance(conf, "primes");
        job.setJarByClass(Primes.class);
        job.setInputFormatClass(Numbers.class);
        job.setMapperClass(Test.class);
        job.setReducerClass(Collect.class);
        job.setOutputKeyClass(BooleanWritable.class);
        job.setMapOutputValueClass(VIntWritable.class);
        FileOutputFormat.setOutputPath(job, new Path(args[0]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
