import { copyBytes, NO_BYTES } from './bytes.ts';
import { readMany, readOne } from './hooks.ts';
import { InputStream } from './InputStream.ts';

/** Reads from a source that hands out chunks of its own choosing, and null at its end. */
export class ChunkedInputStream extends InputStream {
  #chunk = NO_BYTES;
  #position = 0;

  constructor(private readonly nextChunk: () => Uint8Array | null) {
    super();
  }

  override [readOne](): number {
    return this.#load() ? this.#chunk[this.#position++] : -1;
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    if (!this.#load()) return -1;
    const count = Math.min(length, this.available());
    copyBytes(this.#chunk, this.#position, bytes, offset, count);
    this.#position += count;
    return count;
  }

  override available(): number {
    return this.#chunk.length - this.#position;
  }

  #load(): boolean {
    while (this.#position === this.#chunk.length) {
      const chunk = this.nextChunk();
      if (!chunk) return false;
      this.#chunk = chunk;
      this.#position = 0;
    }
    return true;
  }
}
