import { ClassFileError } from './errors.ts';

/** Reads big-endian values, and never past the end. */
export class ByteReader {
  position = 0;

  constructor(readonly bytes: Uint8Array) {}

  get atEnd(): boolean {
    return this.position >= this.bytes.length;
  }

  u1(): number {
    return this.bytes[this.skip(1)];
  }

  u2(): number {
    const at = this.skip(2);
    return (this.bytes[at] << 8) | this.bytes[at + 1];
  }

  u4(): number {
    return this.s4() >>> 0;
  }

  s1(): number {
    return (this.u1() << 24) >> 24;
  }

  s2(): number {
    return (this.u2() << 16) >> 16;
  }

  s4(): number {
    return (this.u2() << 16) | this.u2();
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.position);
  }

  view(length: number): DataView {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.skip(length), length);
  }

  /** Returns the position before the skip. */
  skip(length: number): number {
    const start = this.position;
    if (start + length > this.bytes.length) throw new ClassFileError('Truncated class file');
    this.position += length;
    return start;
  }

  /** Reads `count` items; by default the count comes first, in two bytes. */
  list<Item>(readItem: (index: number) => Item, count = this.u2()): Item[] {
    const items: Item[] = [];
    for (let index = 0; index < count; index++) items.push(readItem(index));
    return items;
  }
}
