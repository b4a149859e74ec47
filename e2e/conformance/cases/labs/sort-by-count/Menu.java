import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class Menu {
    public static class NumberedLines extends TextInputFormat {
        @Override public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
            return new LineRecordReader() {
                long number;
                @Override public boolean nextKeyValue() throws IOException { number++; return super.nextKeyValue(); }
                @Override public LongWritable getCurrentKey() { return new LongWritable(number); }
            };
        }
    }

    public static class Weigh extends Mapper<LongWritable, Text, Text, IntWritable> {
        public void map(LongWritable number, Text line, Context context) throws IOException, InterruptedException {
            for (String word : line.toString().split(" ")) if (!"".equals(word)) context.write(new Text(word), new IntWritable((int) number.get()));
        }
    }

    private static class Decreasing extends IntWritable.Comparator {
        public int compare(WritableComparable a, WritableComparable b) { return -super.compare(a, b); }
        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) { return -super.compare(b1, s1, l1, b2, s2, l2); }
    }

    public static class Rank {
        public static void main(String[] all) throws Exception {
            Configuration conf = new Configuration();
            String[] args = new GenericOptionsParser(conf, all).getRemainingArgs();
            Path temp = new Path("temp-" + UUID.randomUUID() + System.currentTimeMillis());
            try {
                Job count = new Job(conf, "count");
                count.setJarByClass(Menu.class);
                count.setInputFormatClass(NumberedLines.class);
                count.setMapperClass(MultithreadedMapper.class);
                MultithreadedMapper.setMapperClass(count, Weigh.class);
                MultithreadedMapper.setNumberOfThreads(count, 1);
                count.setReducerClass(IntSumReducer.class);
                count.setOutputKeyClass(Text.class);
                count.setOutputValueClass(IntWritable.class);
                count.setOutputFormatClass(SequenceFileOutputFormat.class);
                FileInputFormat.addInputPath(count, new Path(args[0]));
                FileOutputFormat.setOutputPath(count, temp);
                if (count.waitForCompletion(false)) {
                    Job sort = new Job(conf, "sort");
                    sort.setJarByClass(Menu.class);
                    sort.setInputFormatClass(SequenceFileInputFormat.class);
                    sort.setMapperClass(InverseMapper.class);
                    sort.setOutputKeyClass(IntWritable.class);
                    sort.setOutputValueClass(Text.class);
                    sort.setSortComparatorClass(Decreasing.class);
                    FileInputFormat.addInputPath(sort, temp);
                    FileOutputFormat.setOutputPath(sort, new Path(args[1]));
                    sort.waitForCompletion(false);
                }
            } finally {
                System.out.println(FileSystem.get(conf).delete(temp));
            }
        }
    }

    public static void main(String[] args) throws Throwable {
        ProgramDriver driver = new ProgramDriver();
        driver.addClass("rank", Rank.class, "Ranks words by the sum of their line numbers.");
        System.exit(driver.run(args));
    }
}
