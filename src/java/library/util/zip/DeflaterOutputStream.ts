import { defineClass } from '../../../runtime/classes.ts';
import { IOException } from '../../io/exceptions.ts';
import { FilterOutputStream } from '../../io/FilterOutputStream.ts';
import { writeMany, writeOne } from '../../io/hooks.ts';
import type { OutputStream } from '../../io/OutputStream.ts';
import { Deflater } from './Deflater.ts';

const BUFFER_BYTES = 1 << 14;

export class DeflaterOutputStream extends FilterOutputStream {
  static {
    defineClass(this, 'java.util.zip.DeflaterOutputStream');
  }

  protected readonly def: Deflater;
  protected readonly buf = new Uint8Array(BUFFER_BYTES);
  readonly #syncFlush: boolean;

  /** Takes any of a deflater, a buffer size and whether `flush` reaches the compressor. */
  constructor(out: OutputStream, ...options: (Deflater | number | boolean)[]) {
    super(out);
    this.def = options.find((option) => option instanceof Deflater) ?? new Deflater();
    this.#syncFlush = options.includes(true);
  }

  override [writeOne](byte: number): void {
    this[writeMany](Uint8Array.of(byte), 0, 1);
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    if (this.def.finished()) throw new IOException('write beyond end of stream');
    this.def.setInput(bytes, offset, length);
    while (!this.def.needsInput()) this.#pump();
  }

  /** Ends the compressed data, and leaves the stream below open. */
  finish(): void {
    this.def.finish();
    while (!this.def.finished()) this.#pump();
  }

  override flush(): void {
    let isFull = this.#syncFlush && !this.def.finished();
    while (isFull) isFull = this.#pump(Deflater.SYNC_FLUSH) === this.buf.length;
    super.flush();
  }

  override close(): void {
    this.finish();
    super.close();
  }

  #pump(flush: 0 | 2 = Deflater.NO_FLUSH): number {
    const count = this.def.deflate(this.buf, 0, this.buf.length, flush);
    if (count > 0) this.out.write(this.buf, 0, count);
    return count;
  }
}

export class GZIPOutputStream extends DeflaterOutputStream {
  static {
    defineClass(this, 'java.util.zip.GZIPOutputStream');
  }

  constructor(out: OutputStream, ...options: (number | boolean)[]) {
    super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, 'gzip'), ...options);
  }
}
