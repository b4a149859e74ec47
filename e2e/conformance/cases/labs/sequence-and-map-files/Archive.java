import java.util.concurrent.Callable;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.util.ReflectionUtils;

public class Archive {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static Configuration conf = new Configuration();
    static IntWritable key = new IntWritable();
    static Text value = new Text();

    static void writeAndRead(CompressionType type, CompressionCodec codec) throws Exception {
        Path file = new Path("archive.seq");
        SequenceFile.Metadata about = new SequenceFile.Metadata();
        about.set(new Text("by"), new Text("lab"));
        try (SequenceFile.Writer out = SequenceFile.createWriter(conf, SequenceFile.Writer.file(file), SequenceFile.Writer.keyClass(IntWritable.class),
                SequenceFile.Writer.valueClass(Text.class), SequenceFile.Writer.compression(type, codec), SequenceFile.Writer.metadata(about))) {
            for (int i = 0; i < 9000; i++) out.append(new IntWritable(i), new Text("reading " + i * i % 1009));
        }
        try (SequenceFile.Reader in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
            StringBuilder syncs = new StringBuilder();
            for (long position = in.getPosition(); in.next(key, value); position = in.getPosition()) {
                if (in.syncSeen()) syncs.append(" ").append(key).append("@").append(position);
            }
            System.out.println(in.getCompressionType() + " " + in.getMetadata().get(new Text("by")) + " " + in.getPosition() + " " + value + syncs);
            for (long position : new long[] {0, 5000, 10000000}) {
                in.sync(position);
                System.out.println("  after " + position + ": " + in.getPosition() + " " + in.next(key) + " " + key);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        conf.setInt("io.seqfile.compress.blocksize", 50000);
        writeAndRead(CompressionType.NONE, null);
        for (Class<? extends CompressionCodec> type : java.util.List.of(DefaultCodec.class, GzipCodec.class)) {
            writeAndRead(CompressionType.RECORD, ReflectionUtils.newInstance(type, conf));
            writeAndRead(CompressionType.BLOCK, ReflectionUtils.newInstance(type, conf));
        }
        FileSystem fs = FileSystem.get(conf);
        SequenceFile.Reader in = new SequenceFile.Reader(fs, new Path("archive.seq"), conf);
        show("wrong key", () -> in.next(value, value));
        show("untyped", () -> in.next((Object) null) + " " + in.getCurrentValue((Object) null));
        fs.create(new Path("empty")).close();
        show("empty", () -> new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path("empty"))));

        MapFile.Writer writer = new MapFile.Writer(conf, fs, "squares", IntWritable.class, Text.class);
        for (int i = 1; i <= 1000; i++) writer.append(new IntWritable(i * 2), new Text("" + i * i));
        show("order", () -> { writer.append(new IntWritable(1), value); return null; });
        writer.close();
        show("sizes", () -> fs.getFileStatus(new Path("squares/data")).getLen() + " " + fs.getFileStatus(new Path("squares/index")).getLen());
        MapFile.Reader map = new MapFile.Reader(new Path("squares"), conf);
        for (int wanted : new int[] {0, 2, 257, 258, 1999, 2001}) {
            IntWritable sought = new IntWritable(wanted);
            show("look up " + wanted, () -> map.get(sought, value) + " " + map.getClosest(sought, value) + " " + map.getClosest(sought, value, true) + " " + value);
        }
        map.finalKey(key);
        show("middle and last", () -> map.midKey() + " " + key);
        show("seek", () -> map.seek(new IntWritable(10)) + " " + map.next(key, value) + " " + key);
        fs.delete(new Path("squares/index"), false);
        show("fix", () -> MapFile.fix(fs, new Path("squares"), IntWritable.class, Text.class, false, conf));
        show("after fix", () -> new MapFile.Reader(fs, "squares", conf).get(new IntWritable(1500), value));
        CompressionCodecFactory codecs = new CompressionCodecFactory(conf);
        for (String name : new String[] {"a.gz", "a.GZ", "a.deflate", "a.bz2", "a.txt"}) show(name, () -> codecs.getCodec(new Path(name)) == null ? null : codecs.getCodec(new Path(name)).getClass());
        show("by name", () -> codecs.getCodecClassByName("gzip"));
    }
}
