import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "2024-06-01,E4,hay,55" into (E4, kilos:55). */
public class MealMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        context.write(new Text(fields[1]), new Text("kilos:" + fields[3]));
    }
}
