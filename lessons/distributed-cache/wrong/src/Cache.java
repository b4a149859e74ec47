import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Cache {
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "cached names");
        job.setJarByClass(Cache.class);
        job.setMapperClass(NameMapper.class);
        job.setReducerClass(SumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        Path herd = new Path(args[0], "herd.csv");
        FileInputFormat.addInputPath(job, herd);
        FileInputFormat.addInputPath(job, new Path(args[0], "meals.csv"));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
