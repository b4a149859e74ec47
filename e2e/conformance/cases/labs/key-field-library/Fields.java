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
import org.apache.hadoop.mapreduce.lib.fieldsel.*;
import org.apache.hadoop.mapreduce.lib.partition.*;

public class Fields extends Configured implements Tool {
    public int run(String[] args) throws Exception {
        Configuration conf = getConf();
        conf.set(FieldSelectionHelper.DATA_FIELD_SEPARATOR, ",");
        conf.set(FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC, "0,2:3,1");
        conf.set(FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC, "1,0:2-");
        conf.set("map.output.key.field.separator", ",");
        conf.set("mapred.text.key.partitioner.options", "-k1,1");
        conf.setInt("mapred.reduce.tasks", 2);
        Job job = Job.getInstance(conf, "fields");
        job.setJarByClass(Fields.class);
        job.setMapperClass(FieldSelectionMapper.class);
        job.setReducerClass(FieldSelectionReducer.class);
        job.setPartitionerClass(KeyFieldBasedPartitioner.class);
        job.setSortComparatorClass(KeyFieldBasedComparator.class);
        KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, "-k1,1 -k2,2nr");
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(false) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Fields(), args)); }
}
