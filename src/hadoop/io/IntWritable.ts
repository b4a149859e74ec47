import { intAt } from '../../java/library/io/bytes.ts';
import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn } from './WritableComparator.ts';

class IntComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.IntWritable$Comparator');
  }

  constructor() {
    super(IntWritable, intAt, compareNumbers);
  }
}

/** A whole number of 32 bits, as a key or a value. */
export class IntWritable extends WritableComparable<IntWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.IntWritable');
  }

  static readonly Comparator = IntComparator;

  #value = 0;

  constructor(value?: number) {
    super();
    if (value !== undefined) this.set(value);
  }

  /** The number that it holds. */
  get(): number {
    return this.#value;
  }

  /** Replaces the value, so that one object can be written many times. */
  set(value: number): void {
    this.#value = value | 0;
  }

  write(out: DataOutput): void {
    out.writeInt(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readInt();
  }

  compareTo(other: IntWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof IntWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return this.#value;
  }

  override toString(): string {
    return String(this.#value);
  }
}

defineBuiltIn(new IntComparator());
