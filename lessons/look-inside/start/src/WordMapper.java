import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Runs once for each line, and writes (word, 1) for each word in it. */
public class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        for (String word : line.toString().split("[^A-Za-z]+")) {
            if (!word.isEmpty()) {
                context.write(new Text(word), new IntWritable(1));
            }
        }
    }
}
