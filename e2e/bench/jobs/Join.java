import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Joins sales to customers in the reducer. */
public class Join {
    public static class Map extends Mapper<LongWritable, Text, Text, Text> {
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            String tagged = fields[0].equals("customer") ? "C" + fields[2] : "S" + fields[2] + "," + fields[4];
            context.write(new Text(fields[1]), new Text(tagged));
        }
    }

    public static class Reduce extends Reducer<Text, Text, Text, Text> {
        public void reduce(Text key, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            String city = "";
            List<String> sales = new ArrayList<>();
            for (Text value : values) {
                String tagged = value.toString();
                if (tagged.startsWith("C")) city = tagged.substring(1);
                else sales.add(tagged.substring(1));
            }
            Collections.sort(sales);
            for (String sale : sales) context.write(key, new Text(city + "," + sale));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "Join");
        job.setJarByClass(Join.class);
        job.setMapperClass(Map.class);
        job.setReducerClass(Reduce.class);
        job.setNumReduceTasks(2);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
