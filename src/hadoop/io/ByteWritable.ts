import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn } from './WritableComparator.ts';

class ByteComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.ByteWritable$Comparator');
  }

  constructor() {
    super(ByteWritable, (bytes, start) => (bytes[start] << 24) >> 24, compareNumbers);
  }
}

/** A whole number of 8 bits, as a key or a value. */
export class ByteWritable extends WritableComparable<ByteWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.ByteWritable');
  }

  static readonly Comparator = ByteComparator;

  #value = 0;

  constructor(value?: number) {
    super();
    if (value !== undefined) this.set(value);
  }

  get(): number {
    return this.#value;
  }

  set(value: number): void {
    this.#value = (value << 24) >> 24;
  }

  write(out: DataOutput): void {
    out.writeByte(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readByte();
  }

  compareTo(other: ByteWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof ByteWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return this.#value;
  }

  override toString(): string {
    return String(this.#value);
  }
}

defineBuiltIn(new ByteComparator());
