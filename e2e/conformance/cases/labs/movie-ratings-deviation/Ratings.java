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
import java.sql.Timestamp;
import java.text.*;

public class Ratings extends Configured implements Tool {
    static class Rating implements Writable {
        int stars;
        Date when;
        String user;
        public void write(DataOutput out) throws IOException { out.writeByte(stars); out.writeLong(when.getTime()); out.writeBytes(user + "\n"); }
        public void readFields(DataInput in) throws IOException { stars = in.readByte(); when = new Date(in.readLong()); user = in.readLine(); }
    }

    public static class Read extends Mapper<LongWritable, Text, IntWritable, BytesWritable> {
        public void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
            Rating r = new Rating();
            String[] f = value.toString().split("\t");
            r.user = f[0];
            r.stars = f[2].charAt(0) - '0';
            r.when = new Date(Long.parseLong(f[3]) * 1000L);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (DataOutputStream out = new DataOutputStream(bytes)) { r.write(out); }
            context.write(new IntWritable(Integer.parseInt(f[1])), new BytesWritable(bytes.toByteArray()));
        }
    }

    public static class Stats extends Reducer<IntWritable, BytesWritable, IntWritable, Text> {
        static Rating read(BytesWritable value) throws IOException {
            Rating r = new Rating();
            r.readFields(new DataInputStream(new ByteArrayInputStream(value.getBytes())));
            return r;
        }

        public void reduce(IntWritable movie, Iterable<BytesWritable> values, Context context) throws IOException, InterruptedException {
            MarkableIterator<BytesWritable> it = new MarkableIterator<>(values.iterator());
            it.mark();
            int[][] byYear = new int[2][5];
            double sum = 0, n = 0, squares = 0;
            Rating last = null;
            while (it.hasNext()) {
                Rating r = read(it.next());
                byYear[r.when.getYear() - 97][r.stars - 1]++;
                if (last == null || r.when.after(last.when)) last = r;
                sum += r.stars; n++;
            }
            it.reset();
            for (int i = 0; it.hasNext(); i++) {
                squares += Math.pow(read(it.next()).stars - sum / n, 2);
                if (i == 1) it.mark();
            }
            it.reset();
            while (it.hasNext()) context.write(movie, new Text("seen again: " + read(it.next()).user));
            context.write(movie, new Text(new DecimalFormat("#.##").format(sum / n) + "\t" + (float) Math.sqrt(squares / (n - 1)) + "\t"
                + Arrays.deepToString(byYear) + "\t" + last.user + "\t" + new Timestamp(last.when.getTime())));
        }
    }

    public int run(String[] args) throws Exception {
        Job job = Job.getInstance(getConf());
        job.setJarByClass(Ratings.class);
        job.setMapperClass(Read.class);
        job.setReducerClass(Stats.class);
        job.setOutputKeyClass(IntWritable.class);
        job.setMapOutputValueClass(BytesWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(false) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Ratings(), args)); }
}
