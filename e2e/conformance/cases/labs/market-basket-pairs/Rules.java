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
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class Rules {
    public static class Pair implements WritableComparable<Pair> {
        final Text first = new Text(), second = new Text();
        Pair set(String a, String b) { first.set(a); second.set(b); return this; }
        public void write(DataOutput out) throws IOException { first.write(out); second.write(out); }
        public void readFields(DataInput in) throws IOException { first.readFields(in); second.readFields(in); }
        public int compareTo(Pair o) { int c = first.compareTo(o.first); return c != 0 ? c : second.compareTo(o.second); }
        public int hashCode() { return Objects.hash(first, second); }
        public boolean equals(Object o) { return o instanceof Pair && compareTo((Pair) o) == 0; }

        public static class Comparator extends WritableComparator {
            private static final Text.Comparator TEXT = new Text.Comparator();
            public Comparator() { super(Pair.class); }
            public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
                try {
                    int n1 = WritableUtils.decodeVIntSize(b1[s1]) + readVInt(b1, s1), n2 = WritableUtils.decodeVIntSize(b2[s2]) + readVInt(b2, s2);
                    int c = TEXT.compare(b1, s1, n1, b2, s2, n2);
                    return c != 0 ? c : TEXT.compare(b1, s1 + n1, l1 - n1, b2, s2 + n2, l2 - n2);
                } catch (IOException e) {
                    throw new IllegalArgumentException(e);
                }
            }
        }
        static { WritableComparator.define(Pair.class, new Comparator()); }
    }

    public static class Pairs extends Mapper<Object, Text, Pair, IntWritable> {
        private final static IntWritable ONE = new IntWritable(1);
        private Pair pair = new Pair();
        public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
            String[] items = StringUtils.split(value.toString(), ' ');
            for (String a : items) for (String b : items) context.write(pair.set(a, a == b ? "*" : b), ONE);
        }
    }

    public static class ByFirst extends Partitioner<Pair, IntWritable> implements Configurable {
        private Configuration conf;
        public void setConf(Configuration conf) { this.conf = conf; }
        public Configuration getConf() { return conf; }
        public int getPartition(Pair key, IntWritable value, int n) { return key.first.charAt(0) < conf.get("cut").charAt(0) ? 0 : 1 % n; }
    }

    public static class Confidence extends Reducer<Pair, IntWritable, Text, FloatWritable> {
        private float baskets;
        public void reduce(Pair key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
            int sum = 0;
            while (values.iterator().hasNext()) sum += values.iterator().next().get();
            if (key.second.equals(new Text("*"))) baskets = sum;
            else if (sum / baskets >= context.getConfiguration().getFloat("min", 0)) context.write(new Text(key.first + " -> " + key.second), new FloatWritable(100 * sum / baskets));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("cut", "f");
        conf.setFloat("min", 1f / 3);
        conf.setBoolean("mapreduce.map.output.compress", false);
        Job job = Job.getInstance(conf, "rules");
        job.setJarByClass(Rules.class);
        job.setMapperClass(Pairs.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setPartitionerClass(ByFirst.class);
        job.setReducerClass(Confidence.class);
        job.setNumReduceTasks(2);
        job.setMapOutputKeyClass(Pair.class);
        job.setMapOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
