import java.util.*;
import java.util.concurrent.Callable;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.*;

public class Containers {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    public static class Either extends GenericWritable {
        @SuppressWarnings("unchecked")
        protected Class<? extends Writable>[] getTypes() {
            return new Class[] {Text.class, IntWritable.class};
        }
    }

    public static class Grid extends TwoDArrayWritable {
        public Grid() {
            super(IntWritable.class);
        }
    }

    static byte[] bytesOf(Writable value) throws Exception {
        DataOutputBuffer out = new DataOutputBuffer();
        value.write(out);
        return Arrays.copyOf(out.getData(), out.getLength());
    }

    static <T extends Writable> T roundTrip(T value) throws Exception {
        System.out.println(StringUtils.byteToHexString(bytesOf(value)));
        return WritableUtils.clone(value, new Configuration());
    }

    static String inside(Text text) {
        return text.getLength() + "/" + text.getBytes().length + " " + new String(text.getBytes()).replace('\0', '_');
    }

    public static void main(String[] args) throws Exception {
        MapWritable map = new MapWritable();
        map.put(new Text("mean"), new DoubleWritable(2.5));
        map.put(new ShortWritable((short) 3), NullWritable.get());
        show("map", () -> roundTrip(map) + " " + new MapWritable(map).equals(map) + " " + map.hashCode() + " " + map.get(new Text("mean")));
        SortedMapWritable<Text> sorted = new SortedMapWritable<>();
        sorted.put(new Text("b"), new IntWritable(1));
        sorted.put(new Text("a"), map);
        show("sorted", () -> roundTrip(sorted).entrySet() + " " + sorted.lastKey());
        Either either = new Either();
        either.set(new IntWritable(4));
        show("generic", () -> roundTrip(either));
        show("unregistered", () -> { either.set(new LongWritable()); return null; });
        Grid grid = new Grid();
        grid.set(new IntWritable[][] {{new IntWritable(1), new IntWritable(2)}, {}});
        show("grid", () -> Arrays.deepToString((IntWritable[][]) roundTrip(grid).toArray()));
        show("primitives", () -> Arrays.toString((double[]) roundTrip(new ArrayPrimitiveWritable(new double[] {1, -2})).get()));
        show("booleans", () -> Arrays.toString((boolean[]) roundTrip(new ArrayPrimitiveWritable(new boolean[] {true, false})).get()));
        show("object", () -> roundTrip(new ObjectWritable(new Text("a"))) + " " + roundTrip(new ObjectWritable(long.class, 5L)));
        show("strings", () -> Arrays.toString((String[]) roundTrip(new ObjectWritable(new String[] {"a", null})).get()));
        show("array", () -> roundTrip(new ArrayWritable(new String[] {"a"})));
        show("digest", () -> roundTrip(MD5Hash.digest("data")) + " " + MD5Hash.digest("data").halfDigest());
        Configuration conf = new Configuration(false);
        DefaultStringifier.storeArray(conf, new Text[] {new Text("a"), new Text("bc")}, "list");
        show("stringifier", () -> conf.get("list") + " " + Arrays.toString(DefaultStringifier.loadArray(conf, "list", Text.class)));

        Text text = new Text("a rather long line");
        show("from a string", () -> inside(text) + " " + inside(new Text("ééé")) + " " + inside(new Text(text)));
        text.set(new Text("short"));
        show("from a Text", () -> inside(text));
        text.append(new byte[20], 0, 20);
        show("appended", () -> inside(text));
        text.clear();
        show("cleared", () -> inside(text));
        show("lone surrogate", () -> new Text("a\ud800") + " " + new Text("a\ud800").equals(new Text("a?")) + " " + new Text("é").hashCode());
        show("null", () -> new Text((String) null));
        show("bad bytes", () -> new Text(new byte[] {'a', (byte) 0xe9, 'b', (byte) 0xed, (byte) 0xa0, (byte) 0x80}).toString().length());
        BytesWritable bytes = new BytesWritable();
        bytes.set(new byte[] {1, 2, 3, 4}, 1, 3);
        show("capacity", () -> bytes + " " + bytes.getBytes().length);

        WritableComparable<?>[][] pairs = {
            {new DoubleWritable(-0.0), new DoubleWritable(0)}, {new DoubleWritable(Double.NaN), new DoubleWritable(1)}, {new FloatWritable(-1), new FloatWritable(-2)},
            {new LongWritable(-1), new LongWritable(1L << 40)}, {new ShortWritable((short) -1), new ShortWritable((short) 1)},
            {new ByteWritable((byte) -1), new ByteWritable((byte) 1)}, {new BooleanWritable(true), new BooleanWritable(false)},
            {new VLongWritable(-300), new VLongWritable(5)}, {new Text("é"), new Text("z")}, {new BytesWritable(new byte[2]), new BytesWritable(new byte[] {1})},
        };
        for (WritableComparable<?>[] pair : pairs) {
            WritableComparator order = WritableComparator.get(pair[0].getClass());
            byte[] a = bytesOf(pair[0]), b = bytesOf(pair[1]);
            show(order.getClass().getName(), () -> Integer.signum(order.compare(a, 0, a.length, b, 0, b.length)) + " " + order.compare(pair[0], pair[1]) + " " + pair[0].hashCode());
        }
        show("decreasing", () -> new LongWritable.DecreasingComparator().compare(new LongWritable(1), new LongWritable(2)));

        LineReader lines = new LineReader(new java.io.ByteArrayInputStream("a--b---c-".getBytes()), 2, "--".getBytes());
        for (int n; (n = lines.readLine(text)) > 0; ) System.out.println(n + " " + text);
        show("split", () -> Arrays.toString(StringUtils.split("a\\,b,,c,,")) + Arrays.toString(StringUtils.split(",a,,", ',')) + StringUtils.unEscapeString("a\\,b"));
        show("sizes", () -> StringUtils.byteDesc(1536) + " " + StringUtils.humanReadableInt(1048575) + " " + StringUtils.formatTime(3725000) + " " + StringUtils.formatPercent(0.256, 1));
    }
}
