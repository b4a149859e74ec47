import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Ranking {
    public static void main(String[] args) throws Exception {
        Path between = new Path(args[1] + "-totals");

        Job totals = Job.getInstance(new Configuration(), "totals");
        totals.setJarByClass(Ranking.class);
        totals.setMapperClass(FoodMapper.class);
        totals.setReducerClass(SumReducer.class);
        totals.setOutputKeyClass(Text.class);
        totals.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(totals, new Path(args[0]));
        FileOutputFormat.setOutputPath(totals, between);
        if (!totals.waitForCompletion(true)) {
            System.exit(1);
        }

        Job ranking = Job.getInstance(new Configuration(), "ranking");
        ranking.setJarByClass(Ranking.class);
        ranking.setMapperClass(SwapMapper.class);
        ranking.setOutputKeyClass(IntWritable.class);
        ranking.setOutputValueClass(Text.class);
        // Give it an input and an output, and run it.
        System.exit(0);
    }
}
