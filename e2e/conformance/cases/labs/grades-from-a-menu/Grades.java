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
import org.apache.log4j.Logger;

public class Grades {
	static Logger log = Logger.getLogger(Grades.class.getName());
	static Properties scale = new Properties();
	static {
		try {
			scale.load(Grades.class.getClassLoader().getResourceAsStream("grades.properties"));
		} catch (IOException e) {
			e.printStackTrace();
		}
	}

	public static class MyMapper extends Mapper<LongWritable, Text, IntWritable, ShortWritable> {
		public void map(LongWritable k, Text v, Context con) throws IOException, InterruptedException {
			String s[] = v.toString().trim().split("\\s+");
			for (int i = 2; i < s.length; i++) con.write(new IntWritable(Integer.decode(s[0])), new ShortWritable(Short.parseShort(s[i])));
		}
	}

	public static class MyReducer extends Reducer<IntWritable, ShortWritable, IntWritable, Text> {
		PrintWriter failed, side;
		public void setup(Context con) throws IOException, InterruptedException {
			FileSystem fs = FileSystem.newInstance(con.getConfiguration());
			failed = new PrintWriter(new BufferedWriter(new OutputStreamWriter(fs.create(new Path("/tmp/failed.txt"), true))));
			side = new PrintWriter(fs.create(FileOutputFormat.getPathForWorkFile(con, "notes", ".txt")));
		}
		public void reduce(IntWritable k, Iterable<ShortWritable> vs, Context con) throws IOException, InterruptedException {
			short total = 0; byte n = 0;
			for (ShortWritable v : vs) { total += v.get(); n++; }
			char g = 'A';
			while (total / n < Integer.parseInt(scale.getProperty(g + ""))) g++;
			if (total / n < con.getConfiguration().getInt("pass", 0)) failed.format("%d failed with %5.1f%%\n", k.get(), (float) total / n);
			side.println(k + " in task " + con.getConfiguration().get("mapreduce.task.partition") + " of " + con.getNumReduceTasks());
			con.getCounter("Grades", String.valueOf(g)).increment(1L);
			con.write(k, new Text(g + "\t" + (g + 1) + "\t" + total * 1.0f / n));
		}
		public void cleanup(Context con) { failed.close(); side.close(); }
	}

	public static void main(String[] args) throws Exception {
		Scanner sc = new Scanner(System.in);
		System.out.print("Enter file name: ");
		String file = sc.nextLine();
		System.out.print("Enter pass mark: ");
		Configuration c = new Configuration();
		c.setInt("pass", sc.nextInt());
		System.out.println(scale);
		Job j = new Job(c, "Grades");
		j.setJarByClass(Grades.class);
		j.setMapperClass(MyMapper.class);
		j.setReducerClass(MyReducer.class);
		j.setOutputKeyClass(IntWritable.class);
		j.setOutputValueClass(ShortWritable.class);
		FileInputFormat.addInputPath(j, new Path(file));
		FileOutputFormat.setOutputPath(j, new Path("result"));
		j.waitForCompletion(false);
		log.info("Finished " + j.getJobName() + " with " + j.getMapperClass().getCanonicalName());
		for (CounterGroup group : j.getCounters()) {
			System.out.println("* " + group.getDisplayName() + " (" + group.getName() + ")");
			if (group.getName() == "Grades" || group.getName().equals("Grades")) for (Counter counter : group) System.out.println("  - " + counter.getName() + ": " + counter.getValue());
		}
		System.out.println(j.getCounters().findCounter(JobCounter.TOTAL_LAUNCHED_MAPS).getValue() + " " + j.getTaskReports(TaskType.REDUCE).length);
	}
}
