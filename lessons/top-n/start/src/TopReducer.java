import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class TopReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    private static class Entry {
        final String word;
        final int count;

        Entry(String word, int count) {
            this.word = word;
            this.count = count;
        }
    }

    private final List<Entry> best = new ArrayList<>();

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
            throws IOException, InterruptedException {
        int total = 0;
        for (IntWritable count : counts) {
            total += count.get();
        }
        // Hadoop reuses the Text for the next word, so keep a string.
        best.add(new Entry(word.toString(), total));
        // Sort the list, and keep it short.
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        for (Entry entry : best) {
            context.write(new Text(entry.word), new IntWritable(entry.count));
        }
    }
}
