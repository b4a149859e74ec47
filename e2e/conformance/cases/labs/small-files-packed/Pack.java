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
import java.math.BigInteger;
import java.security.MessageDigest;
import org.apache.hadoop.io.compress.DefaultCodec;

public class Pack extends Configured implements Tool {
    public static class NoBackups extends Configured implements PathFilter {
        public boolean accept(Path path) { return !path.toString().matches(getConf().get("skip")); }
    }

    public static class WholeFile extends FileInputFormat<Text, BytesWritable> {
        protected boolean isSplitable(JobContext context, Path file) { return false; }

        public RecordReader<Text, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context) {
            return new RecordReader<Text, BytesWritable>() {
                FileSplit file;
                Configuration conf;
                BytesWritable value;
                public void initialize(InputSplit s, TaskAttemptContext c) { file = (FileSplit) s; conf = c.getConfiguration(); }
                public boolean nextKeyValue() throws IOException {
                    if (value != null) return false;
                    byte[] contents = new byte[(int) file.getLength()];
                    FSDataInputStream in = null;
                    try {
                        in = file.getPath().getFileSystem(conf).open(file.getPath());
                        IOUtils.readFully(in, contents, 0, contents.length);
                        (value = new BytesWritable()).set(contents, 0, contents.length);
                    } finally {
                        IOUtils.closeStream(in);
                    }
                    return true;
                }
                public Text getCurrentKey() { return new Text(file.getPath().getParent().getName() + Path.SEPARATOR + file.getPath().getName()); }
                public BytesWritable getCurrentValue() { return value; }
                public float getProgress() { return value == null ? 0.0f : 1.0f; }
                public void close() {}
            };
        }
    }

    public int run(String[] args) throws Exception {
        getConf().set("skip", ".*\\.bak");
        Job job = new Job(getConf());
        job.setJarByClass(getClass());
        job.setInputFormatClass(WholeFile.class);
        WholeFile.addInputPath(job, new Path(args[0]));
        WholeFile.setInputDirRecursive(job, true);
        WholeFile.setInputPathFilter(job, NoBackups.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(BytesWritable.class);
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
        SequenceFileOutputFormat.setOutputPath(job, new Path(args[1]));
        SequenceFileOutputFormat.setCompressOutput(job, true);
        SequenceFileOutputFormat.setOutputCompressorClass(job, DefaultCodec.class);
        SequenceFileOutputFormat.setOutputCompressionType(job, SequenceFile.CompressionType.BLOCK);
        if (!job.waitForCompletion(false)) return 1;

        FileSystem fs = FileSystem.getLocal(getConf());
        for (Path part : FileUtil.stat2Paths(fs.globStatus(new Path(args[1], "part-*")))) {
            SequenceFile.Reader reader = new SequenceFile.Reader(fs, part, getConf());
            System.out.println(reader.getValueClassName() + " " + reader.getCompressionType() + " " + reader.getCompressionCodec().getClass());
            Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), getConf());
            BytesWritable value = (BytesWritable) reader.getValueClass().newInstance();
            while (reader.next(key, value)) {
                BigInteger md5 = new BigInteger(1, MessageDigest.getInstance("MD5").digest(value.copyBytes()));
                System.out.printf("%s\t%d/%d\t%032x\t%s\n", key, value.getLength(), value.getBytes().length, md5, value);
            }
            reader.close();
        }
        return 0;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Configuration(), new Pack(), args)); }
}
