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
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.gson.*;
import org.apache.commons.lang3.tuple.Pair;

public class Tweets extends Configured implements Tool {
    public static class Tags extends Mapper<Object, Text, Text, Text> {
        public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
            try {
                JsonObject tweet = new JsonParser().parse(value.toString()).getAsJsonObject();
                Pair<String, Long> who = Pair.of(tweet.getAsJsonObject("user").get("name").getAsString(), tweet.get("id").getAsLong());
                for (String word : Splitter.on(' ').trimResults().omitEmptyStrings().split(tweet.get("text").getAsString()))
                    if (word.startsWith("#")) context.write(new Text(word.toLowerCase()), new Text(who + "x" + tweet.get("likes").getAsInt()));
            } catch (JsonSyntaxException e) {
                context.write(new Text("unreadable"), new Text(key.toString()));
            }
        }
    }

    public static class Summary extends Reducer<Text, Text, NullWritable, Text> {
        public void reduce(Text tag, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            List<String> users = Lists.newArrayList();
            for (Text value : values) users.add(value.toString());
            users.sort(null);
            JsonObject json = new JsonObject();
            json.addProperty("tag", tag.toString());
            json.addProperty("count", users.size());
            json.addProperty("by", Joiner.on("; ").join(users));
            context.write(NullWritable.get(), new Text(json.toString()));
        }
    }

    public int run(String[] args) throws Exception {
        Job job = Job.getInstance(getConf());
        job.setJarByClass(Tweets.class);
        job.setMapperClass(Tags.class);
        job.setReducerClass(Summary.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(false) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Tweets(), args)); }
}
