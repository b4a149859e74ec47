import { ContentInputStream, type ContentSource } from '../../java/library/io/ContentInputStream.ts';
import { EOFException } from '../../java/library/io/exceptions.ts';
import { readMany, readOne } from '../../java/library/io/hooks.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { type Content, sizeOf } from '../../storage/content.ts';
import { Seekable } from './interfaces.ts';
import type { Statistics } from './Statistics.ts';

/** The stream inside the FSDataInputStream of either file system. */
export class FileReadStream extends ContentInputStream {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FSInputStream', [Seekable]);
  }

  constructor(
    source: ContentSource,
    private readonly statistics: Statistics,
  ) {
    super(source);
  }

  override [readOne](): number {
    const byte = super[readOne]();
    if (byte >= 0) this.statistics.incrementBytesRead(1);
    return byte;
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    const count = super[readMany](bytes, offset, length);
    if (count > 0) this.statistics.incrementBytesRead(count);
    return count;
  }

  override takeRest(): Content {
    const rest = super.takeRest();
    this.statistics.incrementBytesRead(sizeOf(rest));
    return rest;
  }

  seek(position: bigint | number): void {
    if (position > this.source.length) throw new EOFException('Cannot seek after EOF');
    if (position < 0) throw new EOFException(`Cannot seek to ${this.#isLocal ? 'a ' : ''}negative offset`);
    super.checkOpen('Stream is closed!');
    this.position = Number(position);
  }

  getPos(): bigint {
    return BigInt(this.position);
  }

  seekToNewSource(): boolean {
    return false;
  }

  protected override checkOpen(): void {
    super.checkOpen(this.#isLocal ? 'Stream is closed!' : 'Stream closed');
  }

  /** The two file systems word their complaints differently. */
  get #isLocal(): boolean {
    return this.statistics.getScheme() === 'file';
  }
}
