import { defineClass } from '../../runtime/classes.ts';
import { IOException } from './exceptions.ts';
import { FilterInputStream } from './FilterInputStream.ts';
import { chosenBytes, readMany, readOne } from './hooks.ts';
import { InputStream } from './InputStream.ts';

export class PushbackInputStream extends FilterInputStream {
  static {
    defineClass(this, 'java.io.PushbackInputStream');
  }

  /** The next byte comes last. */
  readonly #returned: number[] = [];
  readonly #capacity: number;

  constructor(source: InputStream, capacity = 1) {
    super(source);
    this.#capacity = capacity;
  }

  unread(data: number | Uint8Array, offset?: number, length?: number): void {
    const bytes = chosenBytes(data, offset, length);
    if (this.#returned.length + bytes.length > this.#capacity) throw new IOException('Push back buffer is full');
    for (const byte of bytes.toReversed()) this.#returned.push(byte);
  }

  override [readOne](): number {
    return this.#returned.pop() ?? super[readOne]();
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    let count = 0;
    while (count < length && this.#returned.length > 0) bytes[offset + count++] = this.#returned.pop()!;
    if (count < length) count += Math.max(0, super[readMany](bytes, offset + count, length - count));
    return count || -1;
  }

  override skip(count: bigint | number): bigint {
    return InputStream.prototype.skip.call(this, count);
  }

  override available(): number {
    return this.#returned.length + super.available();
  }

  override markSupported(): boolean {
    return false;
  }
}
