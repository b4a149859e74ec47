import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { Text } from './Text.ts';
import { WritableComparable } from './WritableComparable.ts';

/** The forerunner of `Text`, which `new ArrayWritable(strings)` still makes. */
export class UTF8 extends WritableComparable<UTF8> {
  static {
    defineClass(this, 'org.apache.hadoop.io.UTF8');
  }

  readonly #text = new Text();

  constructor(text: string | UTF8 = '') {
    super();
    this.set(text);
  }

  set(text: string | UTF8): void {
    this.#text.set(text.toString());
  }

  write(out: DataOutput): void {
    out.writeUTF(this.toString());
  }

  readFields(input: DataInput): void {
    this.set(input.readUTF());
  }

  compareTo(other: UTF8): number {
    return this.#text.compareTo(other.#text);
  }

  equals(other: unknown): boolean {
    return other instanceof UTF8 && this.compareTo(other) === 0;
  }

  hashCode(): number {
    return this.#text.hashCode();
  }

  override toString(): string {
    return this.#text.toString();
  }
}
