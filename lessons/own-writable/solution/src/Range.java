import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

import org.apache.hadoop.io.Writable;

/** The lowest and the highest of some temperatures. */
public class Range implements Writable {
    public int low = 0;
    public int high = 0;

    @Override
    public void write(DataOutput output) throws IOException {
        output.writeInt(low);
        output.writeInt(high);
    }

    @Override
    public void readFields(DataInput input) throws IOException {
        low = input.readInt();
        high = input.readInt();
    }

    @Override
    public String toString() {
        return low + " to " + high;
    }
}
