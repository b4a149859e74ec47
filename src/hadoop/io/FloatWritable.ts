import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareFloating } from '../../java/library/lang/Double.ts';
import { bitsOfFloat } from '../../java/library/lang/floatingBits.ts';
import { floatToString } from '../../java/library/lang/floatingText.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn, WritableComparator } from './WritableComparator.ts';

class FloatComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.FloatWritable$Comparator');
  }

  constructor() {
    super(FloatWritable, WritableComparator.readFloat, compareFloating);
  }
}

/** A fractional number with about 7 digits, as a key or a value. */
export class FloatWritable extends WritableComparable<FloatWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.FloatWritable');
  }

  static readonly Comparator = FloatComparator;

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
    this.#value = Math.fround(value);
  }

  write(out: DataOutput): void {
    out.writeFloat(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readFloat();
  }

  compareTo(other: FloatWritable): number {
    return compareFloating(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof FloatWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return bitsOfFloat(this.#value);
  }

  override toString(): string {
    return floatToString(this.#value);
  }
}

defineBuiltIn(new FloatComparator());
