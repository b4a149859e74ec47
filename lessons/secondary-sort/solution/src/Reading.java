import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

import org.apache.hadoop.io.WritableComparable;

/** A key of two parts. */
public class Reading implements WritableComparable<Reading> {
    public String station = "";
    public int celsius = 0;

    @Override
    public int compareTo(Reading other) {
        int byStation = station.compareTo(other.station);
        return byStation != 0 ? byStation : other.celsius - celsius;
    }

    @Override
    public void write(DataOutput output) throws IOException {
        output.writeUTF(station);
        output.writeInt(celsius);
    }

    @Override
    public void readFields(DataInput input) throws IOException {
        station = input.readUTF();
        celsius = input.readInt();
    }

    /** All readings of a station must go to the same reducer. */
    @Override
    public int hashCode() {
        return station.hashCode();
    }
}
