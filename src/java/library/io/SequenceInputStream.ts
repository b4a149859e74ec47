import { defineClass } from '../../runtime/classes.ts';
import { type Enumeration, remainingElements } from '../util/Enumeration.ts';
import { readMany } from './hooks.ts';
import { InputStream } from './InputStream.ts';

/** Reads several streams one after another. */
export class SequenceInputStream extends InputStream {
  static {
    defineClass(this, 'java.io.SequenceInputStream');
  }

  readonly #sources: InputStream[];

  constructor(...given: [InputStream, InputStream] | [Enumeration<InputStream>]) {
    super();
    this.#sources = given.length === 2 ? given : [...remainingElements(given[0])];
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    while (this.#sources.length > 0) {
      const count = this.#sources[0].read(bytes, offset, length);
      if (count > 0) return count;
      this.#sources.shift()!.close();
    }
    return -1;
  }

  override available(): number {
    return this.#sources[0]?.available() ?? 0;
  }

  override close(): void {
    for (const source of this.#sources.splice(0)) source.close();
  }
}
