import java.io.IOException;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Lengths {
    public static class LengthMapper extends Mapper<LongWritable, Text, Text, Integer> {
        @Override
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(line, line.getLength());
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Lengths.class);
        job.setMaxMapAttempts(2);
        job.setMapperClass(LengthMapper.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Integer.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
