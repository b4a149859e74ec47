import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class MaxReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text station, Iterable<IntWritable> readings, Context context)
            throws IOException, InterruptedException {
        // Find the highest of the readings, and write it with the station.
    }
}
