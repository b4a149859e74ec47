package edu.logs;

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
import java.net.URLDecoder;
import java.text.*;
import java.util.concurrent.TimeUnit;
import java.util.regex.*;

public class Sessions extends Configured implements Tool {
    static final Pattern LINE = Pattern.compile(
        "^(?<ip>[\\d.]+) \\S+ \\S+ \\[([\\w:/]+\\s[+\\-]\\d{4})\\] \"\\p{Upper}+ (.+?) HTTP.*\" (\\d{3}) (\\d+|-)");

    public static class Parse extends Mapper<Object, Text, Text, Text> {
        DateFormat in = new SimpleDateFormat("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);

        public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
            Matcher m = LINE.matcher(value.toString());
            try {
                m.find();
                Date when = in.parse(m.group(2));
                context.write(new Text(m.group("ip")), new Text(when.getTime() + "|" + URLDecoder.decode(m.group(3), "UTF-8")));
            } catch (ParseException | IllegalStateException e) {
                context.getCounter("Skipped", e.getClass().getSimpleName() + ": " + e.getMessage()).increment(1);
            }
        }
    }

    public static class Cut extends Reducer<Text, Text, Text, Text> {
        public void reduce(Text ip, Iterable<Text> hits, Context context) throws IOException, InterruptedException {
            long gap = context.getConfiguration().getTimeDuration("session.gap", 1, TimeUnit.MILLISECONDS);
            TreeMap<Date, String> pages = new TreeMap<Date, String>();
            for (Text hit : hits) {
                String[] f = hit.toString().split("\\|", 2);
                pages.put(new Date(Long.valueOf(f[0])), f[1]);
            }
            while (!pages.isEmpty()) {
                Date start = pages.firstKey(), end = start;
                while (pages.higherKey(end) != null && pages.higherKey(end).getTime() - end.getTime() <= gap) end = pages.higherKey(end);
                SortedMap<Date, String> session = pages.headMap(end, true);
                Calendar cal = Calendar.getInstance();
                cal.setTime(start);
                context.write(ip, new Text(String.format("%s | %tF %<tR | week %02d, day %d | %d min | %s", start, cal,
                    cal.get(Calendar.WEEK_OF_YEAR), cal.get(Calendar.DAY_OF_WEEK),
                    TimeUnit.MILLISECONDS.toMinutes(end.getTime() - start.getTime()), session.values())));
                session.clear();
            }
        }
    }

    public int run(String[] args) throws Exception {
        Job job = Job.getInstance(getConf(), getClass().getSimpleName());
        job.setJarByClass(this.getClass());
        job.setMapperClass(Parse.class);
        job.setReducerClass(Cut.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPaths(job, args[0]);
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Sessions(), args));
    }
}
