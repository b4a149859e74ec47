import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns the line "hay<tab>512" into (512, hay). */
public class SwapMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split("\t");
        context.write(new IntWritable(Integer.parseInt(fields[1])), new Text(fields[0]));
    }
}
