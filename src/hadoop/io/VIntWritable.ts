import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { readVInt, writeVInt } from './varint.ts';
import { WritableComparable } from './WritableComparable.ts';

/** An int that takes 1 to 5 bytes, fewer when it is small, as a key or a value. */
export class VIntWritable extends WritableComparable<VIntWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.VIntWritable');
  }

  #value = 0;

  constructor(value?: number) {
    super();
    if (value !== undefined) this.set(value);
  }

  get(): number {
    return this.#value;
  }

  set(value: number): void {
    this.#value = value | 0;
  }

  write(out: DataOutput): void {
    writeVInt(out, this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = readVInt(input);
  }

  compareTo(other: VIntWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof VIntWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return this.#value;
  }

  override toString(): string {
    return String(this.#value);
  }
}
