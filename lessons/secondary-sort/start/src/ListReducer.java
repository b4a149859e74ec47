import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Lists the values in the order in which they arrive. */
public class ListReducer extends Reducer<Reading, IntWritable, Text, Text> {
    @Override
    protected void reduce(Reading key, Iterable<IntWritable> temperatures, Context context)
            throws IOException, InterruptedException {
        String list = "";
        for (IntWritable temperature : temperatures) {
            list += temperature.get() + " ";
        }
        context.write(new Text(key.station), new Text(list.trim()));
    }
}
