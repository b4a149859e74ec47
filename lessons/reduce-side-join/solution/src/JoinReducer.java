import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class JoinReducer extends Reducer<Text, Text, Text, IntWritable> {
    @Override
    protected void reduce(Text tag, Iterable<Text> values, Context context)
            throws IOException, InterruptedException {
        String name = tag.toString();
        int kilos = 0;
        for (Text value : values) {
            String[] parts = value.toString().split(":");
            if (parts[0].equals("name")) {
                name = parts[1];
            } else {
                kilos += Integer.parseInt(parts[1]);
            }
        }
        context.write(new Text(name), new IntWritable(kilos));
    }
}
