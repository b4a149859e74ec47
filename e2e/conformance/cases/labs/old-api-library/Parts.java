import java.io.IOException;
import java.util.Iterator;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** The old API's library in one job: a chain, key fields, and a second output. */
public class Parts {
    public static class Trim extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
        public void map(LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
            output.collect(new Text("at " + offset), new Text(line.toString().trim()));
        }
    }

    public static class First extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
        private MultipleOutputs outputs;

        @Override
        public void configure(JobConf job) {
            outputs = new MultipleOutputs(job);
        }

        @SuppressWarnings("unchecked")
        public void reduce(Text key, Iterator<Text> places, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
            output.collect(key, places.next());
            if (places.hasNext()) outputs.getCollector("twice", reporter).collect(key, new Text("again"));
        }

        @Override
        public void close() throws IOException {
            outputs.close();
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        JobConf job = new JobConf(Parts.class);
        job.setNumMapTasks(1);
        job.setNumReduceTasks(2);
        ChainMapper.addMapper(job, Trim.class, LongWritable.class, Text.class, Text.class, Text.class, true, new JobConf(false));
        ChainMapper.addMapper(job, (Class) InverseMapper.class, Text.class, Text.class, Text.class, Text.class, true, new JobConf(false));
        job.set("mapreduce.map.output.key.field.separator", ",");
        job.setKeyFieldPartitionerOptions("-k1,1");
        job.setKeyFieldComparatorOptions("-k1.1,1.2 -k2,2nr");
        job.setReducerClass(First.class);
        job.setOutputKeyClass(Text.class);
        MultipleOutputs.addNamedOutput(job, "twice", TextOutputFormat.class, Text.class, Text.class);
        MultipleOutputs.setCountersEnabled(job, true);
        FileInputFormat.setInputPaths(job, args[0]);
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        Counters counters = JobClient.runJob(job).getCounters();
        System.out.println(counters.findCounter("org.apache.hadoop.mapred.Task$Counter", "REDUCE_INPUT_RECORDS").getCounter());
    }
}
