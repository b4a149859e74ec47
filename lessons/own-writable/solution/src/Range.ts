import { Writable } from 'hadoop/io';
import { type DataInput, type DataOutput } from 'java/io';

/** The lowest and the highest of some temperatures. */
export class Range extends Writable {
  low = 0;
  high = 0;

  override write(output: DataOutput): void {
    output.writeInt(this.low);
    output.writeInt(this.high);
  }

  override readFields(input: DataInput): void {
    this.low = input.readInt();
    this.high = input.readInt();
  }

  override toString(): string {
    return this.low + ' to ' + this.high;
  }
}
