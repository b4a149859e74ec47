import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "E4,Pip" into (E4, name:Pip). */
public class HerdMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        context.write(new Text(fields[0]), new Text("name:" + fields[1]));
    }
}
