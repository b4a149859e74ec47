import java.io.IOException;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs three jobs whose mapper reads a static that the driver sets. The last one fails. */
public class Twice extends Configured implements Tool {
    static int share;

    public static class Words extends Mapper<Object, Text, Text, IntWritable> {
        @Override
        public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            System.out.println("mapping " + line);
            for (String word : line.toString().split(" ")) context.write(new Text(word), new IntWritable(12 / share));
        }
    }

    @Override
    public int run(String[] args) throws Exception {
        for (share = 2; share >= 0; share--) {
            Job job = Job.getInstance(getConf(), "share " + share);
            job.setJarByClass(Twice.class);
            job.setMapperClass(Words.class);
            job.setReducerClass(IntSumReducer.class);
            job.setNumReduceTasks(share == 2 ? 2 : 0);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            FileInputFormat.addInputPath(job, new Path(args[0]));
            FileOutputFormat.setOutputPath(job, new Path(args[1] + share));
            if (!job.waitForCompletion(true)) return 1;
        }
        return 0;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Twice(), args));
    }
}
