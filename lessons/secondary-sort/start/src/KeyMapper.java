import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class KeyMapper extends Mapper<LongWritable, Text, Reading, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        Reading key = new Reading();
        key.station = fields[0];
        key.celsius = Integer.parseInt(fields[2]);
        context.write(key, new IntWritable(key.celsius));
    }
}
