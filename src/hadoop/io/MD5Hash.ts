import { intAt, wordAt } from '../../java/library/io/bytes.ts';
import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { InputStream } from '../../java/library/io/InputStream.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { encodeUtf8 } from '../../java/library/nio/charset/utf8.ts';
import { MessageDigest } from '../../java/library/security/MessageDigest.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { StringUtils } from '../util/StringUtils.ts';
import { compareBytes } from './rawBytes.ts';
import { readBytes } from './wire.ts';
import { WritableComparable } from './WritableComparable.ts';

const LENGTH = 16;

/** An MD5 hash, as a key or a value. */
export class MD5Hash extends WritableComparable<MD5Hash> {
  static {
    defineClass(this, 'org.apache.hadoop.io.MD5Hash');
  }

  static readonly MD5_LEN = LENGTH;

  #digest: Uint8Array;

  constructor(digest: Uint8Array | string = new Uint8Array(LENGTH)) {
    super();
    this.#digest = digestOf(digest);
  }

  static digest(data: Uint8Array | string | InputStream, start?: number, length?: number): MD5Hash {
    const digester = MD5Hash.getDigester();
    digester.update(
      typeof data === 'string' ? encodeUtf8(data) : data instanceof InputStream ? data.readAllBytes() : data,
      start,
      length,
    );
    return new MD5Hash(digester.digest());
  }

  static getDigester(): MessageDigest {
    return MessageDigest.getInstance('MD5');
  }

  static read(input: DataInput): MD5Hash {
    return new MD5Hash(readBytes(input, LENGTH));
  }

  getDigest(): Uint8Array {
    return this.#digest;
  }

  setDigest(digits: string): void {
    this.#digest = digestOf(digits);
  }

  set(other: MD5Hash): void {
    this.#digest.set(other.#digest);
  }

  halfDigest(): bigint {
    return wordAt(this.#digest, 0).getBigInt64(0);
  }

  quarterDigest(): number {
    return intAt(this.#digest, 0);
  }

  write(out: DataOutput): void {
    out.write(this.#digest);
  }

  readFields(input: DataInput): void {
    input.readFully(this.#digest);
  }

  compareTo(other: MD5Hash): number {
    return compareBytes(this.#digest, 0, LENGTH, other.#digest, 0, LENGTH);
  }

  equals(other: unknown): boolean {
    return other instanceof MD5Hash && this.compareTo(other) === 0;
  }

  hashCode(): number {
    return this.quarterDigest();
  }

  override toString(): string {
    return StringUtils.byteToHexString(this.#digest);
  }
}

function digestOf(given: Uint8Array | string): Uint8Array {
  const expected = typeof given === 'string' ? 2 * LENGTH : LENGTH;
  if (given.length !== expected) throw new IllegalArgumentException(`Wrong length: ${given.length}`);
  return typeof given === 'string' ? StringUtils.hexStringToByte(given) : given;
}
