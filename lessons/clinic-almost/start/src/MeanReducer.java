import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class MeanReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text station, Iterable<IntWritable> readings, Context context)
            throws IOException, InterruptedException {
        double total = 0;
        int count = 0;
        for (IntWritable reading : readings) {
            total += reading.get();
            count++;
        }
        context.write(station, new IntWritable((int) Math.round(total / count)));
    }
}
