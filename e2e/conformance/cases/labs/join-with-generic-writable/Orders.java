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
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

public class Orders extends Configured implements Tool {
    public static class Either extends GenericWritable {
        @SuppressWarnings("unchecked")
        protected Class<? extends Writable>[] getTypes() { return new Class[] {Text.class, DoubleWritable.class}; }
    }

    static abstract class Side<W extends Writable> extends Mapper<LongWritable, Text, LongWritable, Either> {
        private final String separator;
        Side(String separator) { this.separator = java.util.regex.Pattern.quote(separator); }
        abstract W parse(String rest);
        @Override protected final void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            String[] f = line.toString().split(separator, 2);
            Either value = new Either();
            value.set(parse(f[1]));
            key.set(Long.parseLong(f[0]));
            context.write(key, value);
        }
    }
    public static class Customers extends Side<Text> { public Customers() { super("::"); } Text parse(String s) { return new Text(s); } }
    public static class Amounts extends Side<DoubleWritable> { public Amounts() { super("|"); } DoubleWritable parse(String s) { return new DoubleWritable(Double.valueOf(s)); } }

    public static class Join extends Reducer<LongWritable, Either, Text, DoubleWritable> {
        MultipleOutputs<Text, DoubleWritable> outputs;
        Map<String, Float> rates = new HashMap<>();
        protected void setup(Context context) throws IOException {
            outputs = new MultipleOutputs<>(context);
            for (File file : new File("./money").listFiles((dir, name) -> name.endsWith(".txt")))
                for (String line : Files.readAllLines(file.toPath(), StandardCharsets.UTF_8)) rates.put(line.substring(0, 2), Float.valueOf(line.substring(3)));
        }
        protected void reduce(LongWritable id, Iterable<Either> values, Context context) throws IOException, InterruptedException {
            String[] customer = null;
            double total = 0;
            for (Either value : values) {
                if (value.get() instanceof Text) customer = value.get().toString().split("::");
                else total += ((DoubleWritable) value.get()).get();
            }
            outputs.write(new Text(customer[0]), new DoubleWritable(total * rates.get(customer[1])), "country=" + customer[1] + "/part");
        }
        protected void cleanup(Context context) throws IOException, InterruptedException { outputs.close(); }
    }

    public int run(String[] args) throws Exception {
        Job job = Job.getInstance(getConf());
        job.setJarByClass(Orders.class);
        MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, Customers.class);
        MultipleInputs.addInputPath(job, new Path(args[1]), TextInputFormat.class, Amounts.class);
        job.setReducerClass(Join.class);
        job.setMapOutputValueClass(Either.class);
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Orders(), args)); }
}
