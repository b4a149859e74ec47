import org.apache.hadoop.Text;
import org.apache.hadoop.io;
import org.apache.*;
import org.apache.hadoop.*;
import java.*;
import org.apache.hadoop.mapreduce.lib.*;
import org.apache.hadoop.mapreduce.lib.FileInputFormat;
import org.apache.hadoop.io.Text.*;
import org.apache.hadoop.mapreduce.Mapper.Context;
import org.apache.hadoop.mapreduce.Reducer.Context;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
class T { java.io x; Object y = java.util; void m() { FileInputFormat.foo(); } }
