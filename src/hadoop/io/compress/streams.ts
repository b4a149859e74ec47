import { BufferedOutputStream } from '../../../java/library/io/BufferedOutputStream.ts';
import { EOFException, IOException } from '../../../java/library/io/exceptions.ts';
import { readMany, writeMany, writeOne } from '../../../java/library/io/hooks.ts';
import { InputStream } from '../../../java/library/io/InputStream.ts';
import { OutputStream } from '../../../java/library/io/OutputStream.ts';
import type { Deflater } from '../../../java/library/util/zip/Deflater.ts';
import { DeflaterOutputStream } from '../../../java/library/util/zip/DeflaterOutputStream.ts';
import { ZipException } from '../../../java/library/util/zip/exceptions.ts';
import { Inflater } from '../../../java/library/util/zip/Inflater.ts';
import {
  hasAnotherMember,
  InflaterInputStream,
  pendingInput,
} from '../../../java/library/util/zip/InflaterInputStream.ts';
import type { Framing } from '../../../java/library/util/zip/zlib.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { Seekable } from '../../fs/interfaces.ts';
import { isInstance } from '../../../java/runtime/objects.ts';

const GZIP_HEADER_BYTES = 10;

/** Compresses what is written to it. */
export abstract class CompressionOutputStream extends OutputStream {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.CompressionOutputStream');
  }

  constructor(protected readonly out: OutputStream) {
    super();
  }

  /** Ends the compressed data, and leaves the stream below open. */
  abstract finish(): void;

  /** Starts another run of compressed data. */
  abstract resetState(): void;

  override flush(): void {
    this.out.flush();
  }

  override close(): void {
    this.finish();
    this.out.close();
  }
}

/** Decompresses what is read through it. */
export abstract class CompressionInputStream extends InputStream {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.CompressionInputStream');
  }

  protected readonly in: InputStream;

  constructor(source: InputStream) {
    super();
    this.in = source;
  }

  /** Forgets what has been read, after the stream below has moved. */
  abstract resetState(): void;

  /** The position in the compressed file. */
  getPos(): bigint {
    return isInstance(this.in, Seekable) ? this.in.getPos() : 0n;
  }

  override close(): void {
    this.in.close();
  }
}

export class CompressorStream extends CompressionOutputStream {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.CompressorStream');
  }

  readonly #deflating: DeflaterOutputStream;
  /** Records come a few bytes at a time, and each call to zlib has its price. */
  readonly #gathered: BufferedOutputStream;

  constructor(
    out: OutputStream,
    private readonly deflater: Deflater,
  ) {
    super(out);
    this.#deflating = new DeflaterOutputStream(out, deflater);
    this.#gathered = new BufferedOutputStream(this.#deflating);
  }

  override [writeOne](byte: number): void {
    this.#gathered[writeOne](byte);
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    this.#gathered[writeMany](bytes, offset, length);
  }

  finish(): void {
    if (this.deflater.finished()) return;
    this.#gathered.flush();
    this.#deflating.finish();
  }

  resetState(): void {
    this.deflater.reset();
  }
}

/** Hadoop takes whatever follows compressed data for more of it. */
class JoinedMembers extends InflaterInputStream {
  override [hasAnotherMember](): boolean {
    return this[pendingInput]().length > 0;
  }
}

export class DecompressorStream extends CompressionInputStream {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.DecompressorStream');
  }

  readonly #inflater: Inflater;
  readonly #members: JoinedMembers;

  constructor(
    source: InputStream,
    private readonly framing: Framing,
  ) {
    super(source);
    this.#inflater = new Inflater(framing);
    this.#members = new JoinedMembers(source, this.#inflater);
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    try {
      return this.#members[readMany](bytes, offset, length);
    } catch (error) {
      throw error instanceof EOFException || error instanceof ZipException ? this.#reworded(error) : error;
    }
  }

  override available(): number {
    return this.#members.available();
  }

  resetState(): void {
    this.#inflater.reset();
  }

  /** Hadoop judges a gzip header only once it has all of it. */
  #reworded(failure: IOException): IOException {
    const isOtherFormat = this.framing === 'gzip' && failure.getMessage() === 'incorrect header check';
    const size = this.#inflater.getTotalIn() + this.#inflater.getRemaining();
    if (failure instanceof EOFException || (isOtherFormat && size < GZIP_HEADER_BYTES)) {
      return new EOFException('Unexpected end of input stream');
    }
    return new IOException(isOtherFormat ? 'not a gzip file' : failure.getMessage());
  }
}
