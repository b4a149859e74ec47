import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "2024-06-01,E4,hay,55" into (Pip, 55). */
public class NameMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Map<String, String> names = new HashMap<>();

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
        BufferedReader herd = new BufferedReader(new FileReader("herd.csv"));
        for (String entry = herd.readLine(); entry != null; entry = herd.readLine()) {
            String[] parts = entry.split(",");
            names.put(parts[0], parts[1]);
        }
        herd.close();
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        String name = names.getOrDefault(fields[1], "unknown");
        context.write(new Text(name), new IntWritable(Integer.parseInt(fields[3])));
    }
}
