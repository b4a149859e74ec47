import { DataInputStream } from '../../java/library/io/DataInputStream.ts';
import { EOFException } from '../../java/library/io/exceptions.ts';
import type { InputStream } from '../../java/library/io/InputStream.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { isInstance } from '../../java/runtime/objects.ts';
import { PositionedReadable, Seekable } from './interfaces.ts';

type Long = bigint | number;

/** An open file: read it in order, or jump to any position. */
export class FSDataInputStream extends DataInputStream {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FSDataInputStream', [Seekable, PositionedReadable]);
  }

  readonly #source: InputStream & Seekable;

  constructor(source: InputStream) {
    super(source);
    if (!isInstance(source, Seekable)) throw new IllegalArgumentException('In is not an instance of Seekable');
    this.#source = source;
  }

  /** Moves to a byte position, counted from the start of the file. */
  seek(position: Long): void {
    this.#source.seek(position);
  }

  /** The position of the next byte to be read. */
  getPos(): bigint {
    return this.#source.getPos();
  }

  seekToNewSource(position: Long): boolean {
    return this.#source.seekToNewSource(position);
  }

  getWrappedStream(): InputStream {
    return this.#source;
  }

  /** With a position first, reads from there and leaves the stream where it was. */
  override read(buffer?: Uint8Array, offset?: number, length?: number): number;
  override read(position: Long, buffer: Uint8Array, offset: number, length: number): number;
  override read(first?: Uint8Array | Long, second?: Uint8Array | number, third?: number, fourth?: number): number {
    if (first === undefined || typeof first === 'object') return super.read(first, second as number | undefined, third);
    if (first < 0) throw new EOFException('position is negative');
    return this.#readAt(first, () => this.#source.read(second as Uint8Array, third, fourth));
  }

  override readFully(buffer: Uint8Array, offset?: number, length?: number): void;
  override readFully(position: Long, buffer: Uint8Array, offset?: number, length?: number): void;
  override readFully(first: Uint8Array | Long, second?: Uint8Array | number, third?: number, fourth?: number): void {
    if (typeof first === 'object') return super.readFully(first, second as number | undefined, third);
    const buffer = second as Uint8Array;
    const [offset, length] = [third ?? 0, fourth ?? buffer.length];
    for (let done = 0; done < length;) {
      const count = this.read(Number(first) + done, buffer, offset + done, length - done);
      if (count < 0) throw new EOFException('End of file reached before reading fully.');
      done += count;
    }
  }

  #readAt(position: Long, read: () => number): number {
    const before = this.getPos();
    try {
      this.seek(position);
      return read();
    } catch (error) {
      if (error instanceof EOFException) return -1;
      throw error;
    } finally {
      this.seek(before);
    }
  }
}
