import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

public class LengthMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    private String file = "";
    private int characters = 0;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
        file = ((FileSplit) context.getInputSplit()).getPath().getName();
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        characters += line.toString().length();
        context.write(new Text(file), new IntWritable(characters));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        // The total was written in map.
    }
}
