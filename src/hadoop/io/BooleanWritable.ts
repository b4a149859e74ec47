import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn } from './WritableComparator.ts';

class BooleanComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.BooleanWritable$Comparator');
  }

  constructor() {
    super(BooleanWritable, (bytes, start) => bytes[start], compareNumbers);
  }
}

/** True or false, as a key or a value. */
export class BooleanWritable extends WritableComparable<BooleanWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.BooleanWritable');
  }

  static readonly Comparator = BooleanComparator;

  #value = false;

  constructor(value?: boolean) {
    super();
    if (value !== undefined) this.set(value);
  }

  /** The truth value that it holds. */
  get(): boolean {
    return this.#value;
  }

  /** Replaces the value, so that one object can be written many times. */
  set(value: boolean): void {
    this.#value = value;
  }

  write(out: DataOutput): void {
    out.writeBoolean(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readBoolean();
  }

  compareTo(other: BooleanWritable): number {
    return Number(this.#value) - Number(other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof BooleanWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return this.#value ? 0 : 1;
  }

  override toString(): string {
    return String(this.#value);
  }
}

defineBuiltIn(new BooleanComparator());
