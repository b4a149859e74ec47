import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class MealMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        if (offset.get() == 0) {
            return;
        }
        int kilos = Integer.parseInt(fields[3]);
        context.write(new Text(fields[2]), new IntWritable(kilos));
    }
}
