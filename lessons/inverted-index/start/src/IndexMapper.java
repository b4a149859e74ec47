import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

public class IndexMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String file = ((FileSplit) context.getInputSplit()).getPath().getName();
        for (String word : line.toString().toLowerCase().split("[^a-z]+")) {
            if (!word.isEmpty()) {
                context.write(new Text(word), new Text(file));
            }
        }
    }
}
