import { EOFException, IOException } from '../../java/library/io/exceptions.ts';
import { type InputStream, readUpTo, skipExactly } from '../../java/library/io/InputStream.ts';
import type { Closeable } from '../../java/library/io/interfaces.ts';
import type { OutputStream } from '../../java/library/io/OutputStream.ts';
import { PrintStream } from '../../java/library/io/PrintStream.ts';
import { toThrowable } from '../../java/library/lang/thrown.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { shareContent } from '../fs/shareContent.ts';

const CHUNK_BYTES = 1 << 16;

/** Helpers for copying and closing streams. */
export class IOUtils {
  static {
    defineClass(this, 'org.apache.hadoop.io.IOUtils');
  }

  /**
   * Copies one stream to another: all of it, or as many bytes as a bigint says. Given a Configuration, it closes both
   * streams unless `close` is false.
   */
  static copyBytes(
    input: InputStream,
    out: OutputStream,
    size: number | bigint | Configuration,
    close = typeof size === 'object',
  ): void {
    try {
      if (typeof size === 'bigint') copy(input, out, Number(size));
      else if (!shareContent(input, out)) copy(input, out, Infinity);
      if (close) out.close();
    } finally {
      if (close) IOUtils.closeStreams(out, input);
    }
  }

  static readFully(input: InputStream, bytes: Uint8Array, offset: number, length: number): void {
    if (readUpTo(input, bytes, offset, length) < length) throw new IOException('Premature EOF from inputStream');
  }

  static readFullyToByteArray(input: InputStream): Uint8Array {
    return input.readAllBytes();
  }

  static skipFully(input: InputStream, count: bigint | number): void {
    if (!skipExactly(input, Number(count))) throw new EOFException('Premature EOF from inputStream');
  }

  /** Closes a stream, if there is one, and ignores any failure. */
  static closeStream(stream: Closeable | null): void {
    try {
      stream?.close();
    } catch (error) {
      // Only `System.exit` gets through.
      toThrowable(error);
    }
  }

  static closeStreams(...streams: (Closeable | null)[]): void {
    for (const stream of streams) IOUtils.closeStream(stream);
  }

  static cleanupWithLogger(_logger: unknown, ...streams: (Closeable | null)[]): void {
    IOUtils.closeStreams(...streams);
  }
}

function copy(input: InputStream, out: OutputStream, limit: number): void {
  const chunk = new Uint8Array(CHUNK_BYTES);
  for (let left = limit, count; left > 0; left -= count) {
    count = input.read(chunk, 0, Math.min(left, chunk.length));
    if (count < 0) return;
    out.write(chunk, 0, count);
    if (out instanceof PrintStream && out.checkError()) throw new IOException('Unable to write to output stream.');
  }
}
