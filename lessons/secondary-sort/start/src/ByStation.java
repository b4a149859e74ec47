import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Takes two keys for the same if their stations are. */
public class ByStation extends WritableComparator {
    public ByStation() {
        super(Reading.class, true);
    }

    @Override
    public int compare(WritableComparable left, WritableComparable right) {
        return ((Reading) left).station.compareTo(((Reading) right).station);
    }
}
