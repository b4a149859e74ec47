import { defineClass } from '../../runtime/classes.ts';
import { copyBytes } from './bytes.ts';
import { readMany, readOne } from './hooks.ts';
import { InputStream } from './InputStream.ts';

export class ByteArrayInputStream extends InputStream {
  static {
    defineClass(this, 'java.io.ByteArrayInputStream');
  }

  protected pos: number;
  protected count: number;
  #mark: number;

  constructor(
    protected buf: Uint8Array,
    offset = 0,
    length = buf.length,
  ) {
    super();
    this.pos = this.#mark = offset;
    this.count = Math.min(offset + length, buf.length);
  }

  override [readOne](): number {
    return this.pos < this.count ? this.buf[this.pos++] : -1;
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    const count = Math.min(length, this.count - this.pos);
    if (count <= 0) return -1;
    copyBytes(this.buf, this.pos, bytes, offset, count);
    this.pos += count;
    return count;
  }

  override skip(count: bigint | number): bigint {
    const skipped = Math.max(0, Math.min(Number(count), this.count - this.pos));
    this.pos += skipped;
    return BigInt(skipped);
  }

  override available(): number {
    return this.count - this.pos;
  }

  override markSupported(): boolean {
    return true;
  }

  override mark(): void {
    this.#mark = this.pos;
  }

  override reset(): void {
    this.pos = this.#mark;
  }
}
