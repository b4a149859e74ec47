import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { WritableComparable } from './WritableComparable.ts';
import { compareRaw, defineBuiltIn, WritableComparator } from './WritableComparator.ts';

class NullComparator extends WritableComparator {
  static {
    defineClass(this, 'org.apache.hadoop.io.NullWritable$Comparator');
  }

  constructor() {
    super(NullWritable);
  }

  override [compareRaw](): number {
    return 0;
  }
}

/** Stands in for a key or a value that is not needed. It takes no bytes, and text output leaves it out. */
export class NullWritable extends WritableComparable<NullWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.NullWritable');
  }

  static readonly Comparator = NullComparator;
  static readonly #instance = new NullWritable();

  /** The one instance. */
  static get(): NullWritable {
    return NullWritable.#instance;
  }

  write(_out: DataOutput): void {}

  readFields(_input: DataInput): void {}

  compareTo(_other: NullWritable): number {
    return 0;
  }

  equals(other: unknown): boolean {
    return other instanceof NullWritable;
  }

  hashCode(): number {
    return 0;
  }

  override toString(): string {
    return '(null)';
  }
}

defineBuiltIn(new NullComparator());
