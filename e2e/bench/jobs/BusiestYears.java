import java.io.IOException;
import java.util.HashMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Tallies with a HashMap and lambdas in the reducer. */
public class BusiestYears {
    public static class Map extends Mapper<LongWritable, Text, Text, Text> {
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            if (fields.length == 5) context.write(new Text(fields[2]), new Text(fields[3]));
        }
    }

    public static class Reduce extends Reducer<Text, Text, Text, Text> {
        public void reduce(Text key, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            HashMap<String, Integer> counts = new HashMap<>();
            for (Text date : values) counts.merge(date.toString().substring(0, 4), 1, Integer::sum);
            String busiest = counts.keySet().stream()
                    .sorted((a, b) -> counts.get(a).equals(counts.get(b)) ? a.compareTo(b) : counts.get(b) - counts.get(a))
                    .limit(3)
                    .map(year -> year + "=" + counts.get(year))
                    .collect(Collectors.joining(" "));
            context.write(key, new Text(busiest));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "BusiestYears");
        job.setJarByClass(BusiestYears.class);
        job.setMapperClass(Map.class);
        job.setReducerClass(Reduce.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
