import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareFloating } from '../../java/library/lang/Double.ts';
import { bitsOfDouble } from '../../java/library/lang/floatingBits.ts';
import { doubleToString } from '../../java/library/lang/floatingText.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn, WritableComparator } from './WritableComparator.ts';

class DoubleComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.DoubleWritable$Comparator');
  }

  constructor() {
    super(DoubleWritable, WritableComparator.readDouble, compareFloating);
  }
}

/** A fractional number with about 16 digits, as a key or a value. */
export class DoubleWritable extends WritableComparable<DoubleWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.DoubleWritable');
  }

  static readonly Comparator = DoubleComparator;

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
    this.#value = value;
  }

  write(out: DataOutput): void {
    out.writeDouble(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readDouble();
  }

  compareTo(other: DoubleWritable): number {
    return compareFloating(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof DoubleWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return Number(BigInt.asIntN(32, bitsOfDouble(this.#value)));
  }

  override toString(): string {
    return doubleToString(this.#value);
  }
}

defineBuiltIn(new DoubleComparator());
