import { Text, WritableComparable } from 'hadoop/io';
import { type DataInput, type DataOutput } from 'java/io';

/** A key of two parts. */
export class Reading extends WritableComparable<Reading> {
  station = '';
  celsius = 0;

  override compareTo(other: Reading): number {
    const byStation = this.station.localeCompare(other.station);
    return byStation !== 0 ? byStation : other.celsius - this.celsius;
  }

  override write(output: DataOutput): void {
    output.writeUTF(this.station);
    output.writeInt(this.celsius);
  }

  override readFields(input: DataInput): void {
    this.station = input.readUTF();
    this.celsius = input.readInt();
  }

  /** All readings of a station must go to the same reducer. */
  hashCode(): number {
    return new Text(this.station).hashCode();
  }
}
