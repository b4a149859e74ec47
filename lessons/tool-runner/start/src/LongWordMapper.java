import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes (word, 1) for each word that is long enough. */
public class LongWordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    private int shortest = 1;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
        shortest = context.getConfiguration().getInt("words.shortest", 1);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        for (String word : line.toString().toLowerCase().split("[^a-z]+")) {
            if (word.length() >= shortest) {
                context.write(new Text(word), new IntWritable(1));
            }
        }
    }
}
