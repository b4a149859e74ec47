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
import java.sql.Connection;
import javax.swing.JOptionPane;

public class Anagram
{
	public static class M extends Mapper
	{
		public void map(Object k,Object v,Mapper.Context c) throws IOException,InterruptedException
		{
			Enumeration e=new StringTokenizer(((Text)v).toString());
			while(e.hasMoreElements()){
				String w=((String)e.nextElement()).toLowerCase();
				char ch[]=w.toCharArray();
				Arrays.sort(ch);
				c.write(new Text(new String(ch)),new Text(w+"@"+k));
			}
		}
	}
	public static class R extends Reducer
	{
		static int no;
		public void reduce(Object k,Iterable vs,Reducer.Context c) throws IOException,InterruptedException
		{
			Vector all=new Vector();
			Hashtable seen=new Hashtable();
			for(Iterator i=vs.iterator();i.hasNext();){
				String p[]=i.next().toString().split("@");
				all.addElement(new Long(p[1]));
				Integer n=(Integer)seen.get(p[0]);
				seen.put(p[0],n==null?new Integer(1):new Integer(n.intValue()+1));
			}
			Collections.sort(all,Collections.reverseOrder());
			if(seen.size()>1) c.write(++no+") "+k,new StringBuffer().append(seen).append(' ').append(all));
		}
	}
	public static void main(String a[]) throws Throwable
	{
		Job j=new Job(new Configuration(),"anagram");
		j.setJarByClass(Class.forName("Anagram"));
		j.setMapperClass(M.class);j.setReducerClass(R.class);
		j.setOutputKeyClass(Text.class);j.setOutputValueClass(Text.class);
		TextInputFormat.setInputPaths(j,a[0]);
		TextOutputFormat.setOutputPath(j,new Path(a[1]));
		j.waitForCompletion(false);
		System.out.println(j.getJobName()+" "+j.isComplete()+" "+j.isSuccessful()+" "+j.getJobState()+" "+j.mapProgress()+" "+j.getUser());
	}
}
