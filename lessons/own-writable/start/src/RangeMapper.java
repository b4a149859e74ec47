import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Each reading is a range of its own, from itself to itself. */
public class RangeMapper extends Mapper<LongWritable, Text, Text, Range> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        Range range = new Range();
        range.low = Integer.parseInt(fields[2]);
        range.high = range.low;
        context.write(new Text(fields[0]), range);
    }
}
