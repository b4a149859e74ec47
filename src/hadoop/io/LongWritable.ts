import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { toLong } from './toLong.ts';
import { WritableComparable } from './WritableComparable.ts';
import { compareRaw, defineBuiltIn, WritableComparator } from './WritableComparator.ts';

class LongComparator extends NumberComparator<bigint> {
  static {
    defineClass(this, 'org.apache.hadoop.io.LongWritable$Comparator');
  }

  constructor() {
    super(LongWritable, WritableComparator.readLong, compareNumbers);
  }
}

class DecreasingComparator extends LongComparator {
  static {
    defineClass(this, 'org.apache.hadoop.io.LongWritable$DecreasingComparator');
  }

  override compare(...given: Parameters<LongComparator['compare']>): number {
    return given.length > 2 ? super.compare(...given) : super.compare(given[1], given[0]);
  }

  override [compareRaw](...given: Parameters<LongComparator[typeof compareRaw]>): number {
    return 0 - super[compareRaw](...given);
  }
}

/** A whole number of 64 bits, as a key or a value. */
export class LongWritable extends WritableComparable<LongWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.LongWritable');
  }

  static readonly Comparator = LongComparator;
  static readonly DecreasingComparator = DecreasingComparator;

  #value = 0n;

  constructor(value?: bigint | number) {
    super();
    if (value !== undefined) this.set(value);
  }

  /** The number that it holds. */
  get(): bigint {
    return this.#value;
  }

  /** Replaces the value, so that one object can be written many times. */
  set(value: bigint | number): void {
    this.#value = toLong(value);
  }

  write(out: DataOutput): void {
    out.writeLong(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readLong();
  }

  compareTo(other: LongWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof LongWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return Number(BigInt.asIntN(32, this.#value));
  }

  override toString(): string {
    return String(this.#value);
  }
}

defineBuiltIn(new LongComparator());
