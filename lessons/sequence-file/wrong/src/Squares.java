import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;

public class Squares {
    public static void main(String[] args) throws Exception {
        SequenceFile.Writer writer = SequenceFile.createWriter(new Configuration(),
                SequenceFile.Writer.file(new Path(args[0])),
                SequenceFile.Writer.keyClass(IntWritable.class),
                SequenceFile.Writer.valueClass(IntWritable.class));
        for (int number = 1; number <= 5; number++) {
            writer.append(new IntWritable(number * number), new IntWritable(number));
        }
        writer.close();
    }
}
