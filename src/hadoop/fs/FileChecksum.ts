import { bytesToHex } from '@noble/hashes/utils.js';
import { putInt } from '../../java/library/io/bytes.ts';
import type { Checksum } from '../../java/library/util/zip/Checksum.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { hashOfString } from '../../java/runtime/objects.ts';

const CRC_BYTES = 4;
const MD5_BYTES = 16;

/** A fingerprint of a file's bytes. It also depends on the block size. */
export class FileChecksum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FileChecksum');
  }

  readonly #algorithm: string;
  readonly #bytes: Uint8Array;

  constructor(algorithm: string, bytes: Uint8Array) {
    this.#algorithm = algorithm;
    this.#bytes = bytes;
  }

  getAlgorithmName(): string {
    return this.#algorithm;
  }

  getBytes(): Uint8Array {
    return this.#bytes;
  }

  getLength(): number {
    return this.#bytes.length;
  }

  equals(other: unknown): boolean {
    return other instanceof FileChecksum && other.toString() === this.toString();
  }

  hashCode(): number {
    return hashOfString(this.toString());
  }

  toString(): string {
    const prefix = this.#bytes.length === CRC_BYTES ? '0x' : '';
    return `${this.#algorithm}:${prefix}${bytesToHex(this.#bytes.subarray(-MD5_BYTES))}`;
  }
}

/** The CRC of each chunk of the bytes, as Hadoop keeps them beside its data. */
export function chunkSums(bytes: Uint8Array, chunkBytes: number, crc: Checksum): Uint8Array {
  const sums = new Uint8Array(Math.ceil(bytes.length / chunkBytes) * CRC_BYTES);
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    crc.reset();
    crc.update(bytes, start, Math.min(chunkBytes, bytes.length - start));
    putInt(sums, (start / chunkBytes) * CRC_BYTES, Number(crc.getValue()));
  }
  return sums;
}
