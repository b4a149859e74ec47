import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { toLong } from './toLong.ts';
import { readVLong, writeVLong } from './varint.ts';
import { WritableComparable } from './WritableComparable.ts';

/** A long that takes 1 to 9 bytes, fewer when it is small, as a key or a value. */
export class VLongWritable extends WritableComparable<VLongWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.VLongWritable');
  }

  #value = 0n;

  constructor(value?: bigint | number) {
    super();
    if (value !== undefined) this.set(value);
  }

  get(): bigint {
    return this.#value;
  }

  set(value: bigint | number): void {
    this.#value = toLong(value);
  }

  write(out: DataOutput): void {
    writeVLong(out, this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = readVLong(input);
  }

  compareTo(other: VLongWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof VLongWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return Number(BigInt.asIntN(32, this.#value));
  }

  override toString(): string {
    return String(this.#value);
  }
}
