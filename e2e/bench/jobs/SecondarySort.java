import java.io.IOException;
import java.io.DataInput;
import java.io.DataOutput;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Finds the top prices with a key that has only compareTo, and a grouping comparator. */
public class SecondarySort {
    public static class Sale implements WritableComparable<Sale> {
        String product;
        double price;

        public void write(DataOutput out) throws IOException {
            out.writeUTF(product);
            out.writeDouble(price);
        }

        public void readFields(DataInput in) throws IOException {
            product = in.readUTF();
            price = in.readDouble();
        }

        public int compareTo(Sale other) {
            int order = product.compareTo(other.product);
            return order != 0 ? order : Double.compare(other.price, price);
        }
    }

    public static class ByProduct extends WritableComparator {
        public ByProduct() {
            super(Sale.class, true);
        }

        @SuppressWarnings("rawtypes")
        public int compare(WritableComparable a, WritableComparable b) {
            return ((Sale) a).product.compareTo(((Sale) b).product);
        }
    }

    public static class Map extends Mapper<LongWritable, Text, Sale, NullWritable> {
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            if (fields.length < 5) return;
            Sale sale = new Sale();
            sale.product = fields[2];
            sale.price = Double.parseDouble(fields[4]);
            context.write(sale, NullWritable.get());
        }
    }

    public static class Reduce extends Reducer<Sale, NullWritable, Text, Text> {
        public void reduce(Sale key, Iterable<NullWritable> values, Context context)
                throws IOException, InterruptedException {
            StringBuilder top = new StringBuilder();
            int seen = 0;
            for (NullWritable value : values) {
                if (seen++ < 3) top.append(key.price).append(' ');
            }
            context.write(new Text(key.product), new Text(top + "of " + seen));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "SecondarySort");
        job.setJarByClass(SecondarySort.class);
        job.setMapperClass(Map.class);
        job.setReducerClass(Reduce.class);
        job.setGroupingComparatorClass(ByProduct.class);
        job.setOutputKeyClass(Sale.class);
        job.setOutputValueClass(NullWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
