import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import { IOException } from '../../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { readBytes } from '../../io/wire.ts';
import { Writable } from '../../io/Writable.ts';
import { Hash } from '../hash/Hash.ts';
import { Key } from './Key.ts';

const VERSION = -1;

export abstract class Filter extends Writable {
  static {
    defineClass(this, 'org.apache.hadoop.util.bloom.Filter');
  }
}

/** A small set that can say "certainly not there" or "probably there". */
export class BloomFilter extends Filter {
  static {
    defineClass(this, 'org.apache.hadoop.util.bloom.BloomFilter');
  }

  #size: number;
  #hashCount: number;
  #hashType: number;
  #bits: Uint8Array;

  constructor(vectorSize = 0, hashCount = 0, hashType = Hash.JENKINS_HASH) {
    super();
    this.#size = vectorSize;
    this.#hashCount = hashCount;
    this.#hashType = hashType;
    this.#bits = new Uint8Array(Math.ceil(vectorSize / 8));
  }

  getVectorSize(): number {
    return this.#size;
  }

  add(keys: Key | Iterable<Key>): void {
    for (const key of keys instanceof Key ? [keys] : keys) {
      for (const bit of this.#bitsOf(key)) this.#bits[bit >> 3] |= 1 << (bit & 7);
    }
  }

  membershipTest(key: Key): boolean {
    return this.#bitsOf(key).every((bit) => this.#has(bit));
  }

  and(other: BloomFilter): void {
    this.#combine(other, 'and', (left, right) => left & right);
  }

  or(other: BloomFilter): void {
    this.#combine(other, 'or', (left, right) => left | right);
  }

  xor(other: BloomFilter): void {
    this.#combine(other, 'xor', (left, right) => left ^ right);
  }

  not(): void {
    for (let bit = 0; bit < this.#size; bit++) this.#bits[bit >> 3] ^= 1 << (bit & 7);
  }

  write(out: DataOutput): void {
    out.writeInt(VERSION);
    out.writeInt(this.#hashCount);
    out.writeByte(this.#hashType);
    out.writeInt(this.#size);
    out.write(this.#bits);
  }

  readFields(input: DataInput): void {
    const version = input.readInt();
    if (version !== VERSION) throw new IOException(`Unsupported version: ${version}`);
    this.#hashCount = input.readInt();
    this.#hashType = input.readByte();
    this.#size = input.readInt();
    this.#bits = readBytes(input, Math.ceil(this.#size / 8));
  }

  override toString(): string {
    return `{${Array.from({ length: this.#size }, (_, bit) => bit)
      .filter((bit) => this.#has(bit))
      .join(', ')}}`;
  }

  #has(bit: number): boolean {
    return ((this.#bits[bit >> 3] >> (bit & 7)) & 1) === 1;
  }

  /** Each hash seeds the next. */
  #bitsOf(key: Key): number[] {
    if (this.#size <= 0 || this.#hashCount <= 0) {
      throw new IllegalArgumentException('The filter has no size: give its constructor one, or call readFields first');
    }
    if (key.getBytes().length === 0) throw new IllegalArgumentException('specified buffer is zero length');
    const hasher = Hash.getInstance(this.#hashType)!;
    let hash = 0;
    return Array.from({ length: this.#hashCount }, () =>
      Math.abs((hash = hasher.hash(key.getBytes(), hash)) % this.#size),
    );
  }

  #combine(other: BloomFilter, name: string, operator: (left: number, right: number) => number): void {
    if (other.#size !== this.#size || other.#hashCount !== this.#hashCount)
      throw new IllegalArgumentException(`filters cannot be ${name}-ed`);
    this.#bits = this.#bits.map((byte, index) => operator(byte, other.#bits[index]));
  }
}
