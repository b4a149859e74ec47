import type { Content } from '../../../storage/content.ts';
import { contents } from '../../../storage/remoteContents.ts';
import { copyBytes, NO_BYTES, resized } from './bytes.ts';
import { CHUNK_BYTES } from './ContentInputStream.ts';
import { IOException } from './exceptions.ts';
import { writeMany, writeOne } from './hooks.ts';
import { OutputStream } from './OutputStream.ts';

export interface ContentSink {
  append(content: Content): void;
  close?(): void;
}

const FIRST_BUFFER_BYTES = 1 << 12;

/** Gathers bytes into chunks, and hands each to a sink as stored content. */
export class ContentOutputStream extends OutputStream {
  #buffer = NO_BYTES;
  #buffered = 0;
  #closed = false;

  constructor(private readonly sink: ContentSink) {
    super();
  }

  /** The bytes that the sink has yet to see. */
  get buffered(): number {
    return this.#buffered;
  }

  override [writeOne](byte: number): void {
    if (this.#buffered === this.#buffer.length) this.#makeRoom();
    this.#buffer[this.#buffered++] = byte;
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    for (const end = offset + length; offset < end;) {
      if (this.#buffered === this.#buffer.length) this.#makeRoom();
      const count = Math.min(end - offset, this.#buffer.length - this.#buffered);
      copyBytes(bytes, offset, this.#buffer, this.#buffered, count);
      this.#buffered += count;
      offset += count;
    }
  }

  /** Writes bytes that are already stored, without moving them. */
  writeContent(content: Content): void {
    this.checkOpen();
    this.drain();
    if (content.length > 0) this.sink.append(content);
  }

  override flush(): void {
    this.drain();
  }

  override close(): void {
    if (this.#closed) return;
    this.#closed = true;
    try {
      this.drain();
    } finally {
      this.#buffer = NO_BYTES;
      this.sink.close?.();
    }
  }

  protected drain(): void {
    if (this.#buffered === 0) return;
    const bytes = this.#buffer.subarray(0, this.#buffered);
    this.#buffered = 0;
    this.sink.append(contents.add(bytes));
  }

  protected checkOpen(): void {
    if (this.#closed) throw this.closedFailure();
  }

  protected closedFailure(): IOException {
    return new IOException('Stream Closed');
  }

  /** The buffer starts small, since a job may hold hundreds of files open. */
  #makeRoom(): void {
    this.checkOpen();
    const size = this.#buffer.length;
    if (size >= CHUNK_BYTES) this.drain();
    else this.#buffer = resized(this.#buffer, Math.max(size * 4, FIRST_BUFFER_BYTES), size);
  }
}
