import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class MaxReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text station, Iterable<IntWritable> readings, Context context)
            throws IOException, InterruptedException {
        int highest = Integer.MIN_VALUE;
        for (IntWritable reading : readings) {
            highest = Math.max(highest, reading.get());
        }
        context.write(station, new IntWritable(highest));
    }
}
