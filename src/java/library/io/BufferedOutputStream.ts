import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { copyBytes } from './bytes.ts';
import { FilterOutputStream } from './FilterOutputStream.ts';
import { writeMany, writeOne } from './hooks.ts';
import type { OutputStream } from './OutputStream.ts';

export class BufferedOutputStream extends FilterOutputStream {
  static {
    defineClass(this, 'java.io.BufferedOutputStream');
  }

  protected buf: Uint8Array;
  protected count = 0;

  constructor(out: OutputStream, size = 8192) {
    super(out);
    if (size <= 0) throw new IllegalArgumentException('Buffer size <= 0');
    this.buf = new Uint8Array(size);
  }

  override [writeOne](byte: number): void {
    if (this.count === this.buf.length) this.#drain();
    this.buf[this.count++] = byte;
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    if (length > this.buf.length - this.count) this.#drain();
    if (length > this.buf.length) return this.out.write(bytes, offset, length);
    copyBytes(bytes, offset, this.buf, this.count, length);
    this.count += length;
  }

  override flush(): void {
    this.#drain();
    this.out.flush();
  }

  #drain(): void {
    if (this.count > 0) this.out.write(this.buf, 0, this.count);
    this.count = 0;
  }
}
