import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.fs.Path; import org.apache.hadoop.conf.*; import org.apache.hadoop.mapreduce.lib.input.*; import java.io.*;
class T { static class M extends Mapper<LongWritable, Text, Text, IntWritable> {
  public void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException { c.write("a", 1);
   c.write(v, 1);
   c.write(v);
   c.collect(v, v);
   String s = v;
   int i = new IntWritable(1);
   new IntWritable("1");
   new IntWritable(1.0);
   new Text(1);
   v.set(1);
   v.split(",");
   String x = c;
   c.getCounter("a").increment(1);
   Integer.parseInt(v);
   FileSplit f = c.getInputSplit();
  } }
 static class R extends Reducer<Text, IntWritable, Text, IntWritable> {
  public void reduce(Text k, Iterable<IntWritable> vs, Context c) throws Exception { int s = 0; for (IntWritable v : vs) s += v; vs.hasNext(); for (Text t : vs) {} }
  void setup(Context c) {} }
 static class M2 extends Mapper<Object, Text, Text, Text> { public void map(Text k, Text v, Mapper.Context c) {} public void map(Object k, Text v, org.apache.hadoop.mapreduce.Reducer.Context c) {} void cleanup(Mapper<Text,Text,Text,Text>.Context c) {} }
 static class K implements WritableComparable<K> { }
 static class P extends Partitioner<Text, Text> { public int getPartition(Text k, IntWritable v, int n) { return 0; } }
 static class M3 extends Mapper<Text, Text> { void map(Context c) {} }
 static class W extends WritableComparator { W() { super(String.class, true); } }
 void main(Job j) throws Exception { j.setMapperClass(R.class);
  j.setReducerClass(M.class);
  j.setMapperClass(M);
  j.setMapperClass(new M());
  j.setOutputKeyClass(Text);
  j.setInputFormatClass(org.apache.hadoop.mapred.TextInputFormat.class);
  FileInputFormat.addInputPath(j, "a");
  FileInputFormat.setInputPaths(j, 1);
  Job k = new Job(new Configuration(), "x");
  Job l = Job.getInstance("a", "b");
  System.exit(j.waitForCompletion(true));
  j.waitForCompletion();
 } }

