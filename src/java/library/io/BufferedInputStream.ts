import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { copyBytes, resized } from './bytes.ts';
import { IOException } from './exceptions.ts';
import { FilterInputStream } from './FilterInputStream.ts';
import { readMany, readOne } from './hooks.ts';
import type { InputStream } from './InputStream.ts';

export class BufferedInputStream extends FilterInputStream {
  static {
    defineClass(this, 'java.io.BufferedInputStream');
  }

  protected buf: Uint8Array;
  protected pos = 0;
  protected count = 0;
  protected markpos = -1;
  protected marklimit = 0;
  #closed = false;

  constructor(source: InputStream, size = 8192) {
    super(source);
    if (size <= 0) throw new IllegalArgumentException('Buffer size <= 0');
    this.buf = new Uint8Array(size);
  }

  override [readOne](): number {
    return this.pos < this.count || this.#fill() ? this.buf[this.pos++] : -1;
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    let total = 0;
    while (this.pos < this.count || this.#fill()) {
      const count = Math.min(length - total, this.count - this.pos);
      copyBytes(this.buf, this.pos, bytes, offset + total, count);
      this.pos += count;
      total += count;
      if (total === length || this.in.available() <= 0) break;
    }
    return total || -1;
  }

  override skip(count: bigint | number): bigint {
    if (count <= 0) return 0n;
    if (this.pos === this.count && this.markpos < 0) return super.skip(count);
    if (this.pos === this.count) this.#fill();
    const skipped = Math.min(Number(count), this.count - this.pos);
    this.pos += skipped;
    return BigInt(skipped);
  }

  override available(): number {
    this.#checkOpen();
    return this.count - this.pos + this.in.available();
  }

  override markSupported(): boolean {
    return true;
  }

  override mark(readLimit: number): void {
    this.markpos = this.pos;
    this.marklimit = readLimit;
  }

  override reset(): void {
    this.#checkOpen();
    if (this.markpos < 0) throw new IOException('Resetting to invalid mark');
    this.pos = this.markpos;
  }

  override close(): void {
    this.#closed = true;
    this.pos = this.count;
    super.close();
  }

  #fill(): boolean {
    this.#checkOpen();
    if (this.count - this.markpos >= Math.max(this.marklimit, this.buf.length)) this.markpos = -1;
    const kept = this.markpos < 0 ? 0 : this.count - this.markpos;
    this.buf.copyWithin(0, this.count - kept, this.count);
    if (kept === this.buf.length) this.buf = resized(this.buf, kept * 2, kept);
    if (this.markpos > 0) this.markpos = 0;
    this.pos = this.count = kept;
    this.count += Math.max(0, this.in.read(this.buf, kept, this.buf.length - kept));
    return this.pos < this.count;
  }

  #checkOpen(): void {
    if (this.#closed) throw new IOException('Stream closed');
  }
}
