import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { compareNumbers } from '../../java/library/lang/JavaNumber.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NumberComparator } from './NumberComparator.ts';
import { WritableComparable } from './WritableComparable.ts';
import { defineBuiltIn, WritableComparator } from './WritableComparator.ts';

class ShortComparator extends NumberComparator<number> {
  static {
    defineClass(this, 'org.apache.hadoop.io.ShortWritable$Comparator');
  }

  constructor() {
    super(
      ShortWritable,
      (bytes, start) => (WritableComparator.readUnsignedShort(bytes, start) << 16) >> 16,
      compareNumbers,
    );
  }
}

/** A whole number of 16 bits, as a key or a value. */
export class ShortWritable extends WritableComparable<ShortWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.ShortWritable');
  }

  static readonly Comparator = ShortComparator;

  #value = 0;

  constructor(value?: number) {
    super();
    if (value !== undefined) this.set(value);
  }

  get(): number {
    return this.#value;
  }

  set(value: number): void {
    this.#value = (value << 16) >> 16;
  }

  write(out: DataOutput): void {
    out.writeShort(this.#value);
  }

  readFields(input: DataInput): void {
    this.#value = input.readShort();
  }

  compareTo(other: ShortWritable): number {
    return compareNumbers(this.#value, other.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof ShortWritable && other.#value === this.#value;
  }

  hashCode(): number {
    return this.#value;
  }

  override toString(): string {
    return String(this.#value);
  }
}

defineBuiltIn(new ShortComparator());
