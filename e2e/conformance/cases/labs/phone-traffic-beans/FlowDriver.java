package com.example.flow;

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
import java.net.URI;

/** 流量统计 */
public class FlowDriver {
    public static class FlowBean implements WritableComparable<FlowBean>, Cloneable, Serializable {
        private static final long serialVersionUID = 1L;
        private String phone, city;
        private Long up, down; // 上行, 下行

        public void write(DataOutput out) throws IOException { out.writeUTF(phone); out.writeUTF(city); out.writeLong(up); out.writeLong(down); }
        public void readFields(DataInput in) throws IOException { phone = in.readUTF(); city = in.readUTF(); up = in.readLong(); down = in.readLong(); }
        public int compareTo(FlowBean o) { return this.up + this.down > o.up + o.down ? -1 : 1; }
        @Override public FlowBean clone() {
            try { return (FlowBean) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(); }
        }
        @Override public String toString() { return "FlowBean{" + "手机='" + phone + '\'' + ", 城市=" + city + ", 总流量=" + (up + down) + '}'; }
    }

    public static class FlowMapper extends Mapper<LongWritable, Text, FlowBean, NullWritable> {
        Map<String, FlowBean> sums = new LinkedHashMap<>();
        FlowBean v = new FlowBean();

        protected void map(LongWritable key, Text value, Context context) throws IOException {
            String[] f = new String(value.getBytes(), 0, value.getLength(), "GBK").split("\t");
            v.phone = f[0]; v.city = f[1]; v.up = Long.parseLong(f[f.length - 2]); v.down = Long.parseLong(f[f.length - 1]);
            FlowBean old = sums.putIfAbsent(f[0], v.clone());
            if (old != null) { old.up += v.up; old.down += v.down; }
        }
        protected void cleanup(Context context) throws IOException, InterruptedException {
            for (FlowBean bean : sums.values()) context.write(bean, NullWritable.get());
        }
    }

    public static class Province extends Partitioner<FlowBean, NullWritable> {
        public int getPartition(FlowBean bean, NullWritable nothing, int n) {
            switch (bean.phone.substring(0, 3)) {
                case "137": return 0;
                default: return 1;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("HADOOP_USER_NAME", "hadoop");
        args = new String[] {"/flow/input", "/flow/output"};
        Configuration conf = new Configuration();
        FileSystem fs = FileSystem.get(new URI("hdfs://localhost:9000"), conf, "hadoop");
        fs.mkdirs(new Path(args[0]));
        fs.copyFromLocalFile(false, true, new Path("phone.txt"), new Path(args[0]));
        Job job = Job.getInstance(conf);
        job.setJarByClass(FlowDriver.class);
        job.setMapperClass(FlowMapper.class);
        job.setOutputKeyClass(FlowBean.class);
        job.setOutputValueClass(NullWritable.class);
        job.setPartitionerClass(Province.class);
        job.setNumReduceTasks(2);
        FileInputFormat.setInputPaths(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.out.println(job.waitForCompletion(true) ? "成功" : "失败");
        RemoteIterator<LocatedFileStatus> files = fs.listFiles(new Path("/flow"), true);
        while (files.hasNext()) {
            LocatedFileStatus s = files.next();
            System.out.println("====" + s.getPath() + "==== " + s.getPermission() + " " + s.getOwner() + " " + s.getLen());
            if (s.getPath().getName().startsWith("part")) IOUtils.copyBytes(fs.open(s.getPath()), System.out, 4096, false);
        }
        fs.close();
    }
}
