import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

public class StorePartitioner extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text food, IntWritable kilos, int reducers) {
        String name = food.toString();
        return name.equals("hay") || name.equals("bamboo") ? 0 : 1;
    }
}
