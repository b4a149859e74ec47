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

public class PageRank {
    static enum Change { MILLIONTHS }
    private static final double D = 0.85d;

    public static class Spread extends Mapper<Text, Text, Text, Text> {
        @Override protected void map(Text page, Text rest, Context ctx) throws IOException, InterruptedException {
            int space = rest.find(" ");
            double rank = Double.parseDouble(Text.decode(rest.getBytes(), 0, space));
            String[] links = Text.decode(rest.getBytes(), space + 1, rest.getLength() - space - 1).split(",");
            for (String link : links) ctx.write(new Text(link), new Text("" + rank / links.length));
            ctx.write(page, new Text("!" + rest));
        }
    }

    public static class Gather extends Reducer<Text, Text, Text, Text> {
        @Override protected void reduce(Text page, Iterable<Text> values, Context ctx) throws IOException, InterruptedException {
            double sum = 0;
            String[] old = null;
            for (Text v : values) {
                if (v.charAt(0) == '!') old = v.toString().substring(1).split(" ");
                else sum += Double.valueOf(v.toString());
            }
            double rank = (1 - D) / ctx.getConfiguration().getLong("N", -1) + D * sum;
            ctx.getCounter(Change.MILLIONTHS).increment((long) (Math.abs(rank - new Double(old[0])) * 1e6));
            ctx.write(page, new Text(rank + " " + old[1]));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("fs.default.name", "file:///");
        conf.set("mapreduce.framework.name", "local");
        conf.setLong("N", java.nio.file.Files.lines(java.nio.file.Paths.get(args[0])).count());
        FileSystem fs = FileSystem.get(conf);
        Path in = new Path(args[0]);
        long change;
        int round = 0;
        do {
            Path out = new Path("work" + File.separator + "round" + ++round);
            Job job = Job.getInstance(conf, "round " + round);
            job.setJarByClass(PageRank.class);
            job.setInputFormatClass(KeyValueTextInputFormat.class);
            job.setMapperClass(Spread.class);
            job.setReducerClass(Gather.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(Text.class);
            KeyValueTextInputFormat.addInputPath(job, in);
            FileOutputFormat.setOutputPath(job, out);
            if (!job.waitForCompletion(false)) throw new RuntimeException("Job failed");
            change = job.getCounters().findCounter(Change.MILLIONTHS).getValue();
            System.out.printf("%-10s%,12d%n", job.getJobName(), change);
            in = out;
        } while (change > 100000 && round < 3);
        System.out.println(fs.rename(in, new Path("ranks")) + " " + fs.delete(new Path("work"), true));
        IOUtils.copyBytes(fs.open(new Path("ranks/part-r-00000")), System.out, conf, false);
    }
}
