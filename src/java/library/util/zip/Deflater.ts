import {
  GZheader,
  Z_FINISH,
  type Z_FlushMode,
  Z_STREAM_END,
  zlibDeflate,
  zlibDeflateInit2,
  zlibDeflateReset,
  zlibDeflateSetHeader,
} from 'pako';
import { defineClass } from '../../../runtime/classes.ts';
import { NO_BYTES } from '../../io/bytes.ts';
import { aimAt, type Framing, stream, windowBitsOf, ZlibEngine } from './zlib.ts';

const MEMORY_LEVEL = 8;
const UNKNOWN_SYSTEM = 255;

export class Deflater extends ZlibEngine {
  static {
    defineClass(this, 'java.util.zip.Deflater');
  }

  static readonly DEFLATED = 8;
  static readonly DEFAULT_COMPRESSION = -1;
  static readonly NO_COMPRESSION = 0;
  static readonly BEST_SPEED = 1;
  static readonly BEST_COMPRESSION = 9;
  static readonly NO_FLUSH = 0;
  static readonly SYNC_FLUSH = 2;
  static readonly FULL_FLUSH = 3;

  readonly #framing: Framing | boolean;
  readonly #system: number;
  #finishing = false;
  #finished = false;

  /** @param system The operating system that a gzip header names. */
  constructor(
    level: number = Deflater.DEFAULT_COMPRESSION,
    framing: Framing | boolean = false,
    system = UNKNOWN_SYSTEM,
  ) {
    super();
    this.#framing = framing;
    this.#system = system;
    this.setInput(NO_BYTES);
    this.setLevel(level);
  }

  /** Takes effect only before the first input. */
  setLevel(level: number): void {
    if (this.getTotalIn() > 0) return;
    // The legacy hash is the one in the zlib that Java uses.
    zlibDeflateInit2(this[stream], level, Deflater.DEFLATED, windowBitsOf(this.#framing), MEMORY_LEVEL, 0, true);
    if (this.#framing === 'gzip')
      zlibDeflateSetHeader(
        this[stream],
        Object.assign(new GZheader(), { os: this.#system, name: null, comment: null }),
      );
  }

  /** Returns the number of bytes put into the array. */
  deflate(bytes: Uint8Array, offset = 0, length = bytes.length, flush: Z_FlushMode = Deflater.NO_FLUSH): number {
    aimAt(this[stream], bytes, offset, length);
    this.#finished = zlibDeflate(this[stream], this.#finishing ? Z_FINISH : flush) === Z_STREAM_END;
    return length - this[stream].avail_out;
  }

  finish(): void {
    this.#finishing = true;
  }

  finished(): boolean {
    return this.#finished;
  }

  reset(): void {
    zlibDeflateReset(this[stream]);
    this.setInput(NO_BYTES);
    this.#finishing = this.#finished = false;
  }
}
