import { DataOutputStream } from '../../java/library/io/DataOutputStream.ts';
import { writeMany } from '../../java/library/io/hooks.ts';
import { OutputStream } from '../../java/library/io/OutputStream.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { isInstance } from '../../java/runtime/objects.ts';
import { FileWriteStream } from './FileWriteStream.ts';
import { Syncable } from './interfaces.ts';
import type { Statistics } from './Statistics.ts';

/** A file being written. Others see its bytes after `hflush` or `close`. */
export class FSDataOutputStream extends DataOutputStream {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FSDataOutputStream', [Syncable]);
  }

  readonly #target: OutputStream;
  readonly #counted: { readonly position: number };

  constructor(target: OutputStream, _statistics: Statistics | null = null, start: bigint | number = 0) {
    const counted = target instanceof FileWriteStream ? target : new CountingStream(target, Number(start));
    super(counted);
    this.#target = target;
    this.#counted = counted;
  }

  /** The length of the file so far. */
  getPos(): bigint {
    return BigInt(this.#counted.position);
  }

  getWrappedStream(): OutputStream {
    return this.#target;
  }

  /** Makes everything written so far visible to new readers. */
  hflush(): void {
    if (isInstance(this.#target, Syncable)) this.#target.hflush();
    else this.#target.flush();
  }

  hsync(): void {
    this.hflush();
  }
}

class CountingStream extends OutputStream {
  constructor(
    private readonly target: OutputStream,
    public position: number,
  ) {
    super();
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    this.target.write(bytes, offset, length);
    this.position += length;
  }

  override flush(): void {
    this.target.flush();
  }

  override close(): void {
    this.target.close();
  }
}
