import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text food, Iterable<IntWritable> portions, Context context)
            throws IOException, InterruptedException {
        int total = 0;
        for (IntWritable portion : portions) {
            total += portion.get();
            context.write(food, new IntWritable(total));
        }
    }
}
