import java.io.IOException;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Emits as many records as its input line says, so that the combiner's counters show where the spills fall. */
public class Spills extends Configured implements Tool {
    public static class Flood extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            int count = Integer.parseInt(line.toString());
            for (long i = 0; i < count; i++) context.write(new Text("k" + i * i * 7919 % 50021), new IntWritable(1));
        }
    }

    @Override
    public int run(String[] args) throws Exception {
        Job job = Job.getInstance(getConf(), "spills");
        job.setJarByClass(Spills.class);
        job.setMapperClass(Flood.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Spills(), args));
    }
}
