import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class AboveReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text station, Iterable<IntWritable> readings, Context context)
            throws IOException, InterruptedException {
        double total = 0;
        int count = 0;
        for (IntWritable reading : readings) {
            total += reading.get();
            count++;
        }
        int above = 0;
        for (IntWritable reading : readings) {
            if (reading.get() > total / count) {
                above++;
            }
        }
        context.write(station, new IntWritable(above));
    }
}
