// pako is zlib itself in JavaScript, so compressed files have the very bytes, and sizes, that they have on a cluster.
import { ZStream } from 'pako';
import { checkRange } from '../../io/hooks.ts';

/** What surrounds the compressed data. Java's `nowrap` flag chooses between `zlib` and `raw`. */
export type Framing = 'zlib' | 'raw' | 'gzip';

const WINDOW_BITS: Record<Framing, number> = { zlib: 15, raw: -15, gzip: 31 };

export const windowBitsOf = (framing: Framing | boolean): number =>
  WINDOW_BITS[framing === true ? 'raw' : framing || 'zlib'];

export const stream = Symbol('stream');

/** What `Deflater` and `Inflater` have in common. */
export abstract class ZlibEngine {
  readonly [stream] = new ZStream();

  setInput(bytes: Uint8Array, offset = 0, length = bytes.length): void {
    checkRange(bytes.length, offset, length);
    this[stream].input = bytes;
    this[stream].next_in = offset;
    this[stream].avail_in = length;
  }

  needsInput(): boolean {
    return this[stream].avail_in === 0;
  }

  getTotalIn(): number {
    return this[stream].total_in | 0;
  }

  getTotalOut(): number {
    return this[stream].total_out | 0;
  }

  getBytesRead(): bigint {
    return BigInt(this[stream].total_in);
  }

  getBytesWritten(): bigint {
    return BigInt(this[stream].total_out);
  }

  /** There is no native memory to free. */
  end(): void {}
}

export function aimAt(zlib: ZStream, bytes: Uint8Array, offset: number, length: number): void {
  checkRange(bytes.length, offset, length);
  zlib.output = bytes as Uint8Array<ArrayBuffer>;
  zlib.next_out = offset;
  zlib.avail_out = length;
}
