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

class TfMapper extends Mapper<LongWritable, Text, Text, DoubleWritable> {
	Map<String, Integer> counts = new HashMap<>();
	int total;

	@Override
	public void run(Context context) throws IOException, InterruptedException {
		while (context.nextKeyValue())
			for (String w : context.getCurrentValue().toString().toLowerCase().split("[^\\p{L}']+")) {
				counts.merge(w, 1, Integer::sum);
				total++;
			}
		String doc = ((FileSplit) context.getInputSplit()).getPath().getName();
		for (Map.Entry<String, Integer> e : counts.entrySet())
			context.write(new Text(e.getKey() + "#####" + doc), new DoubleWritable(e.getValue() / (double) total));
	}
}

class WordMapper extends Mapper<LongWritable, Text, Text, Text> {
	protected void map(LongWritable k, Text v, Mapper<LongWritable, Text, Text, Text>.Context context) throws IOException, InterruptedException {
		String[] parts = v.toString().split("#{5}");
		context.write(new Text(parts[0]), new Text(parts[1].replace('\t', '=')));
	}
}

class IdfReducer extends Reducer<Text, Text, Text, DoubleWritable> {
	protected void reduce(Text word, Iterable<Text> values, Context context) throws IOException, InterruptedException {
		List<Text> docs = new LinkedList<>();
		values.forEach(v -> docs.add(WritableUtils.clone(v, context.getConfiguration())));
		Collections.sort(docs);
		double idf = Math.log10(1 + Double.parseDouble(context.getJobName()) / docs.size());
		for (Text doc : docs) {
			String[] p = doc.toString().split("=");
			context.write(new Text(word + "@" + p[0]), new DoubleWritable(idf * Double.parseDouble(p[1])));
		}
	}
}

public class TFIDF {
	public static void main(String[] argv) throws Exception {
		Configuration conf = new Configuration();
		String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
		Path in = new Path(args[0]), temp = new Path("temp");
		FileSystem fs = in.getFileSystem(conf);
		Job one = Job.getInstance(conf);
		one.setJar("lab.jar");
		one.setMapperClass(TfMapper.class);
		one.setNumReduceTasks(0);
		CombineTextInputFormat.addInputPath(one, in);
		FileOutputFormat.setOutputPath(one, temp);
		one.waitForCompletion(true);
		fs.deleteOnExit(temp);

		Job two = Job.getInstance(conf, fs.getContentSummary(in).getFileCount() + "");
		two.setJarByClass(TFIDF.class);
		two.setMapperClass(WordMapper.class);
		two.setReducerClass(IdfReducer.class);
		two.setMapOutputKeyClass(Text.class);
		two.setMapOutputValueClass(Text.class);
		two.setInputFormatClass(CombineTextInputFormat.class);
		FileInputFormat.setInputPaths(two, FileOutputFormat.getOutputPath(one));
		FileOutputFormat.setOutputPath(two, new Path(args[1]));
		System.exit(two.waitForCompletion(true) ? 0 : 1);
	}
}
