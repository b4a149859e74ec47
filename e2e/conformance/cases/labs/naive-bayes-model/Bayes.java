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
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

public class Bayes extends Configured implements Tool {
    public static class Words extends Mapper<Text, Text, Text, Text> {
        Text[] labels;
        protected void setup(Context context) throws IOException { labels = DefaultStringifier.loadArray(context.getConfiguration(), "labels", Text.class); }
        protected void map(Text label, Text body, Context context) throws IOException, InterruptedException {
            if (!ArrayUtils.contains(labels, label)) return;
            StringTokenizer st = new StringTokenizer(body.toString(), " \t\n\r\f,.:;?![]'");
            while (st.hasMoreTokens()) context.write(new Text(org.apache.commons.lang3.StringUtils.lowerCase(st.nextToken())), label);
        }
    }

    public static class Counts extends Reducer<Text, Text, Text, SortedMapWritable<Text>> {
        protected void reduce(Text word, Iterable<Text> labels, Context context) throws IOException, InterruptedException {
            SortedMapWritable<Text> counts = new SortedMapWritable<>();
            for (Text label : labels) {
                IntWritable n = (IntWritable) counts.computeIfAbsent(new Text(label), l -> new IntWritable());
                n.set(n.get() + 1);
            }
            context.write(word, counts);
        }
    }

    public int run(String[] args) throws Exception {
        DefaultStringifier.storeArray(getConf(), new Text[] {new Text("spam"), new Text("ham")}, "labels");
        Job job = Job.getInstance(getConf());
        job.setJarByClass(Bayes.class);
        job.setInputFormatClass(KeyValueTextInputFormat.class);
        job.setOutputFormatClass(MapFileOutputFormat.class);
        job.setMapperClass(Words.class);
        job.setReducerClass(Counts.class);
        job.setNumReduceTasks(2);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(SortedMapWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) return 1;

        MapFile.Reader[] readers = MapFileOutputFormat.getReaders(new Path(args[1]), getConf());
        double odds = 0;
        for (String word : Arrays.copyOfRange(args, 2, args.length)) {
            SortedMapWritable<Text> counts = new SortedMapWritable<>();
            MapFileOutputFormat.getEntry(readers, new HashPartitioner<Text, SortedMapWritable<Text>>(), new Text(word), counts);
            IntWritable none = new IntWritable(0);
            odds += Math.log((((IntWritable) counts.getOrDefault(new Text("spam"), none)).get() + 1.0) / (((IntWritable) counts.getOrDefault(new Text("ham"), none)).get() + 1));
            System.out.println(word + " " + counts.entrySet() + " " + odds);
        }
        System.out.println(String.format("P(spam) = %.4f (%e)", 1 / (1 + Math.exp(-odds)), odds));
        return 0;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Bayes(), args)); }
}
