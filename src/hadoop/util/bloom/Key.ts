import { NO_BYTES } from '../../../java/library/io/bytes.ts';
import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { compareBytes, hashBytes } from '../../io/rawBytes.ts';
import { readBytes } from '../../io/wire.ts';
import { WritableComparable } from '../../io/WritableComparable.ts';

/** The bytes of something to put into a Bloom filter. */
export class Key extends WritableComparable<Key> {
  static {
    defineClass(this, 'org.apache.hadoop.util.bloom.Key');
  }

  #bytes: Uint8Array;
  #weight: number;

  constructor(bytes = NO_BYTES, weight = 1) {
    super();
    this.#bytes = bytes;
    this.#weight = weight;
  }

  set(bytes: Uint8Array, weight: number): void {
    this.#bytes = bytes;
    this.#weight = weight;
  }

  getBytes(): Uint8Array {
    return this.#bytes;
  }

  getWeight(): number {
    return this.#weight;
  }

  write(out: DataOutput): void {
    out.writeInt(this.#bytes.length);
    out.write(this.#bytes);
    out.writeDouble(this.#weight);
  }

  readFields(input: DataInput): void {
    this.set(readBytes(input, input.readInt()), input.readDouble());
  }

  compareTo(other: Key): number {
    const length = this.#bytes.length;
    return (
      length - other.#bytes.length ||
      compareBytes(this.#bytes, 0, length, other.#bytes, 0, length) ||
      Math.trunc(this.#weight - other.#weight) | 0
    );
  }

  equals(other: unknown): boolean {
    return other instanceof Key && this.compareTo(other) === 0;
  }

  hashCode(): number {
    return hashBytes(this.#bytes, 0, this.#bytes.length);
  }
}
