import java.io.IOException;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Joins ranges into one that covers them all. It serves as the combiner too. */
public class RangeReducer extends Reducer<Text, Range, Text, Range> {
    @Override
    protected void reduce(Text station, Iterable<Range> ranges, Context context)
            throws IOException, InterruptedException {
        Range whole = new Range();
        whole.low = Integer.MAX_VALUE;
        whole.high = Integer.MIN_VALUE;
        for (Range range : ranges) {
            whole.low = Math.min(whole.low, range.low);
            whole.high = Math.max(whole.high, range.high);
        }
        context.write(station, whole);
    }
}
