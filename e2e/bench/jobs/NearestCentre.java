import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** One step of k-means: numeric inner loops, with streams. */
public class NearestCentre {
    public static class Map extends Mapper<LongWritable, Text, IntWritable, DoubleWritable> {
        private final double[][] centres = new double[20][8];

        protected void setup(Context context) {
            Random random = new Random(7);
            for (double[] centre : centres) Arrays.setAll(centre, j -> random.nextDouble() * 100);
        }

        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            double[] point = Arrays.stream(line.toString().split(" ")).mapToDouble(Double::parseDouble).toArray();
            int nearest = 0;
            double least = Double.MAX_VALUE;
            for (int i = 0; i < centres.length; i++) {
                double distance = 0;
                for (int j = 0; j < point.length; j++) distance += Math.pow(point[j] - centres[i][j], 2);
                if (distance < least) {
                    least = distance;
                    nearest = i;
                }
            }
            context.write(new IntWritable(nearest), new DoubleWritable(Math.sqrt(least)));
        }
    }

    public static class Reduce extends Reducer<IntWritable, DoubleWritable, IntWritable, DoubleWritable> {
        public void reduce(IntWritable key, Iterable<DoubleWritable> values, Context context)
                throws IOException, InterruptedException {
            double radius = 0;
            for (DoubleWritable value : values) radius = Math.max(radius, value.get());
            context.write(key, new DoubleWritable(radius));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "NearestCentre");
        job.setJarByClass(NearestCentre.class);
        job.setMapperClass(Map.class);
        job.setReducerClass(Reduce.class);
        job.setOutputKeyClass(IntWritable.class);
        job.setOutputValueClass(DoubleWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
