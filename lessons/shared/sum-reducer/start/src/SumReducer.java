import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up the numbers of each key. */
public class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> numbers, Context context)
            throws IOException, InterruptedException {
        int total = 0;
        for (IntWritable number : numbers) {
            total += number.get();
        }
        context.write(key, new IntWritable(total));
    }
}
