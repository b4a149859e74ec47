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
import java.util.AbstractMap.SimpleEntry;
import java.util.PriorityQueue;
import static java.lang.Math.*;

public class KNN {
    public static class Vec extends ArrayWritable {
        public Vec() { super(DoubleWritable.class); }
        Vec(String[] fields) {
            this();
            DoubleWritable[] values = new DoubleWritable[2];
            for (int i = 0; i < 2; i++) values[i] = new DoubleWritable(Double.parseDouble(fields[i]));
            set(values);
        }
        double distance(Vec other) {
            DoubleWritable[] a = (DoubleWritable[]) toArray(), b = (DoubleWritable[]) other.get();
            return sqrt(pow(a[0].get() - b[0].get(), 2) + pow(a[1].get() - b[1].get(), 2));
        }
    }

    public static class Classify extends Mapper<Object, Text, Vec, Text> {
        private final ArrayList<SimpleEntry<Vec, String>> training = new ArrayList<>();
        private int k;

        @SuppressWarnings("deprecation")
        public void setup(Context context) throws IOException, InterruptedException {
            super.setup(context);
            k = context.getConfiguration().getInt("K", 1);
            FSDataInputStream in = FileSystem.get(context.getConfiguration()).open(new Path(context.getCacheFiles()[0].getPath()));
            for (String line; (line = in.readLine()) != null; ) training.add(new SimpleEntry<>(new Vec(line.split(",")), line.split(",")[2]));
            in.close();
            File local = new File(context.getLocalCacheFiles()[0].toUri().getPath());
            context.write(null, new Text(local.getName() + " " + local.length() + " " + context.getTaskAttemptID().getTaskID().getId()));
        }

        public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
            final Vec point = new Vec(value.toString().split(","));
            PriorityQueue<SimpleEntry<Double, String>> nearest = new PriorityQueue<>(k, new Comparator<Map.Entry<Double, String>>() {
                public int compare(Map.Entry<Double, String> a, Map.Entry<Double, String> b) { return -a.getKey().compareTo(b.getKey()); }
            });
            for (SimpleEntry<Vec, String> row : training) {
                nearest.offer(new SimpleEntry<>(round(point.distance(row.getKey()) * 1000) / 1000.0, row.getValue()));
                if (nearest.size() > k) nearest.poll();
            }
            HashMap<String, Integer> votes = new HashMap<>();
            for (Map.Entry<Double, String> n : nearest) votes.put(n.getValue(), votes.getOrDefault(n.getValue(), 0) + 1);
            context.write(point, new Text(Collections.max(votes.entrySet(), Map.Entry.comparingByValue()) + " " + nearest));
        }
    }

    public static void main(String... args) throws Exception {
        Job job = Job.getInstance();
        job.getConfiguration().set("K", args[3]);
        job.setJarByClass(KNN.class);
        job.addCacheFile(new Path(args[0]).toUri());
        job.setMapperClass(Classify.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path(args[1]));
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        job.submit();
        System.out.println(Arrays.toString(job.getCacheFiles()));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
