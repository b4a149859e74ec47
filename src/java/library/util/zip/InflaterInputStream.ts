import { defineClass } from '../../../runtime/classes.ts';
import { EOFException } from '../../io/exceptions.ts';
import { readMany } from '../../io/hooks.ts';
import { InputStream } from '../../io/InputStream.ts';
import { DataFormatException, ZipException } from './exceptions.ts';
import { Inflater } from './Inflater.ts';

const BUFFER_BYTES = 1 << 16;
const GZIP_MAGIC = [0x1f, 0x8b];

/** The input that the inflater has not used, after reading more if there was none. */
export const pendingInput = Symbol('pendingInput');
/** Called at the end of the compressed data. Returns whether another member follows. */
export const hasAnotherMember = Symbol('hasAnotherMember');

export class InflaterInputStream extends InputStream {
  static {
    defineClass(this, 'java.util.zip.InflaterInputStream');
  }

  protected readonly in: InputStream;
  protected readonly buf = new Uint8Array(BUFFER_BYTES);
  protected len = 0;

  constructor(
    source: InputStream,
    protected readonly inf = new Inflater(),
  ) {
    super();
    this.in = source;
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    for (;;) {
      if (this.inf.finished() && !this.#startNextMember()) return -1;
      const count = this.#inflate(bytes, offset, length);
      if (count > 0) return count;
      if (!this.inf.finished() && this[pendingInput]().length === 0) {
        throw new EOFException('Unexpected end of ZLIB input stream');
      }
    }
  }

  override available(): number {
    return this.inf.finished() ? 0 : 1;
  }

  override close(): void {
    this.in.close();
  }

  [pendingInput](): Uint8Array {
    if (this.inf.needsInput()) {
      this.len = Math.max(0, this.in.read(this.buf, 0, this.buf.length));
      this.inf.setInput(this.buf, 0, this.len);
    }
    return this.buf.subarray(this.len - this.inf.getRemaining(), this.len);
  }

  [hasAnotherMember](): boolean {
    return false;
  }

  #startNextMember(): boolean {
    if (!this[hasAnotherMember]()) return false;
    const rest = this[pendingInput]();
    this.inf.reset();
    this.inf.setInput(rest);
    return true;
  }

  #inflate(bytes: Uint8Array, offset: number, length: number): number {
    try {
      return this.inf.inflate(bytes, offset, length);
    } catch (error) {
      throw error instanceof DataFormatException ? new ZipException(error.getMessage()) : error;
    }
  }
}

export class GZIPInputStream extends InflaterInputStream {
  static {
    defineClass(this, 'java.util.zip.GZIPInputStream');
  }

  static readonly GZIP_MAGIC = 0x8b1f;

  constructor(source: InputStream) {
    super(source, new Inflater('gzip'));
    if (this[pendingInput]().length === 0) throw new EOFException();
    if (!this[hasAnotherMember]()) throw new ZipException('Not in GZIP format');
  }

  override [hasAnotherMember](): boolean {
    const start = this[pendingInput]().subarray(0, GZIP_MAGIC.length);
    return start.length > 0 && start.every((byte, index) => byte === GZIP_MAGIC[index]);
  }
}
