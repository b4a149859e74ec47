import {
  Z_DATA_ERROR,
  Z_NEED_DICT,
  Z_NO_FLUSH,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from 'pako';
import { defineClass } from '../../../runtime/classes.ts';
import { NO_BYTES } from '../../io/bytes.ts';
import { DataFormatException } from './exceptions.ts';
import { aimAt, type Framing, stream, windowBitsOf, ZlibEngine } from './zlib.ts';

export class Inflater extends ZlibEngine {
  static {
    defineClass(this, 'java.util.zip.Inflater');
  }

  #finished = false;

  constructor(framing: Framing | boolean = false) {
    super();
    this.setInput(NO_BYTES);
    zlibInflateInit2(this[stream], windowBitsOf(framing));
  }

  /** Returns the number of bytes put into the array. */
  inflate(bytes: Uint8Array, offset = 0, length = bytes.length): number {
    aimAt(this[stream], bytes, offset, length);
    const status = zlibInflate(this[stream], Z_NO_FLUSH);
    if (status === Z_DATA_ERROR) throw new DataFormatException(this[stream].msg);
    if (status === Z_NEED_DICT) throw new DataFormatException('needs a preset dictionary');
    this.#finished = status === Z_STREAM_END;
    return length - this[stream].avail_out;
  }

  finished(): boolean {
    return this.#finished;
  }

  getRemaining(): number {
    return this[stream].avail_in;
  }

  reset(): void {
    zlibInflateReset(this[stream]);
    this.setInput(NO_BYTES);
    this.#finished = false;
  }
}
