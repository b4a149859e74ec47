import { Comparable } from '../../java/library/lang/interfaces.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { compareBytes, hashBytes } from './rawBytes.ts';

/** Something that is sorted, compared and hashed by its bytes. */
export abstract class BinaryComparable extends Comparable<BinaryComparable> {
  static {
    defineClass(this, 'org.apache.hadoop.io.BinaryComparable');
  }

  abstract getLength(): number;
  abstract getBytes(): Uint8Array;

  compareTo(other: BinaryComparable | Uint8Array, offset = 0, length = 0): number {
    if (other instanceof Uint8Array) return compareBytes(this.getBytes(), 0, this.getLength(), other, offset, length);
    return compareBytes(this.getBytes(), 0, this.getLength(), other.getBytes(), 0, other.getLength());
  }

  equals(other: unknown): boolean {
    return other instanceof BinaryComparable && other.getLength() === this.getLength() && this.compareTo(other) === 0;
  }

  hashCode(): number {
    return hashBytes(this.getBytes(), 0, this.getLength());
  }
}
