import { concatBytes } from '../../../platform/bytes.ts';
import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { NO_BYTES } from './bytes.ts';
import { EOFException, IOException } from './exceptions.ts';
import { checkRange, readMany, readOne } from './hooks.ts';
import { Closeable } from './interfaces.ts';
import type { OutputStream } from './OutputStream.ts';

const CHUNK_BYTES = 1 << 16;
const single = new Uint8Array(1);

/** A source of bytes. A subclass overrides `read` or, in the library, `[readMany]`. */
export abstract class InputStream extends Closeable {
  static {
    defineClass(this, 'java.io.InputStream');
  }

  static nullInputStream(): InputStream {
    return new NullInputStream();
  }

  /** Returns the next byte or, given an array, how many bytes it put there. Returns -1 at the end. */
  read(bytes?: Uint8Array, offset = 0, length?: number): number {
    if (bytes === undefined) return this[readOne]();
    if (length === undefined) return this.read(bytes, 0, bytes.length);
    checkRange(bytes.length, offset, length);
    return length === 0 ? 0 : this[readMany](bytes, offset, length);
  }

  [readOne](): number {
    return this[readMany](single, 0, 1) < 0 ? -1 : single[0];
  }

  [readMany](bytes: Uint8Array, offset: number, length: number): number {
    for (let count = 0; count < length; count++) {
      const byte = this.read();
      if (byte < 0) return count || -1;
      bytes[offset + count] = byte;
    }
    return length;
  }

  readAllBytes(): Uint8Array {
    return this.readNBytes(Infinity);
  }

  readNBytes(limit: number): Uint8Array;
  readNBytes(bytes: Uint8Array, offset: number, length: number): number;
  readNBytes(target: number | Uint8Array, offset = 0, length = 0): Uint8Array | number {
    if (typeof target !== 'number') return readUpTo(this, target, offset, length);
    if (target < 0) throw new IllegalArgumentException('len < 0');
    const chunks = [NO_BYTES];
    for (let left = target; left > 0; left -= CHUNK_BYTES) {
      const chunk = new Uint8Array(Math.min(left, CHUNK_BYTES));
      const count = readUpTo(this, chunk, 0, chunk.length);
      chunks.push(chunk.subarray(0, count));
      if (count < chunk.length) break;
    }
    return concatBytes(chunks);
  }

  skip(count: bigint | number): bigint {
    const wanted = Number(count);
    const chunk = new Uint8Array(Math.max(0, Math.min(wanted, CHUNK_BYTES)));
    let skipped = 0;
    while (skipped < wanted) {
      const read = this.read(chunk, 0, Math.min(wanted - skipped, chunk.length));
      if (read < 0) break;
      skipped += read;
    }
    return BigInt(skipped);
  }

  skipNBytes(count: bigint | number): void {
    if (!skipExactly(this, Number(count))) throw new EOFException();
  }

  transferTo(out: OutputStream): bigint {
    const chunk = new Uint8Array(CHUNK_BYTES);
    let total = 0;
    for (let count; (count = this.read(chunk, 0, chunk.length)) >= 0; total += count) out.write(chunk, 0, count);
    return BigInt(total);
  }

  available(): number {
    return 0;
  }

  close(): void {}

  markSupported(): boolean {
    return false;
  }

  mark(_readLimit: number): void {}

  reset(): void {
    throw new IOException('mark/reset not supported');
  }
}

class NullInputStream extends InputStream {
  override [readMany](): number {
    return -1;
  }
}

/** Reads until the range is full or the stream ends, and returns the count. */
export function readUpTo(source: InputStream, bytes: Uint8Array, offset: number, length: number): number {
  let total = 0;
  while (total < length) {
    const count = source.read(bytes, offset + total, length - total);
    if (count < 0) break;
    total += count;
  }
  return total;
}

/** Returns false if the stream ends first. */
export function skipExactly(source: InputStream, count: number): boolean {
  for (let left = count; left > 0;) {
    const skipped = Number(source.skip(BigInt(left)));
    if (skipped === 0 && source.read() < 0) return false;
    left -= skipped || 1;
  }
  return true;
}
