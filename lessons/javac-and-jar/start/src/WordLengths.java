import java.io.IOException;
import java.util.Iterator;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

public class WordLengths {

    /** In the old API, Mapper and Reducer are interfaces, and results go to a collector. */
    public static class LengthMapper extends MapReduceBase
            implements Mapper<LongWritable, Text, IntWritable, IntWritable> {
        @Override
        public void map(LongWritable offset, Text line, OutputCollector<IntWritable, IntWritable> output,
                Reporter reporter) throws IOException {
            for (String word : line.toString().split(" ")) {
                output.collect(new IntWritable(word.length()), new IntWritable(1));
            }
        }
    }

    public static class TallyReducer extends MapReduceBase
            implements Reducer<IntWritable, IntWritable, IntWritable, IntWritable> {
        @Override
        public void reduce(IntWritable length, Iterator<IntWritable> counts,
                OutputCollector<IntWritable, IntWritable> output, Reporter reporter) throws IOException {
            int words = 0;
            while (counts.hasNext()) {
                words += counts.next().get();
            }
            output.collect(length, new IntWritable(words));
        }
    }

    public static void main(String[] args) throws IOException {
        JobConf conf = new JobConf(WordLengths.class);
        conf.setJobName("word lengths");
        conf.setMapperClass(LengthMapper.class);
        conf.setReducerClass(TallyReducer.class);
        conf.setOutputKeyClass(IntWritable.class);
        conf.setOutputValueClass(IntWritable.class);
        FileInputFormat.setInputPaths(conf, new Path(args[0]));
        FileOutputFormat.setOutputPath(conf, new Path(args[1]));
        JobClient.runJob(conf);
    }
}
