import { defineClass } from '../../runtime/classes.ts';
import { checkRange, writeMany, writeOne } from './hooks.ts';
import { Closeable, Flushable } from './interfaces.ts';

const single = new Uint8Array(1);

/** A sink for bytes. A subclass overrides `write` or, in the library, `[writeMany]`. */
export abstract class OutputStream extends Closeable {
  static {
    defineClass(this, 'java.io.OutputStream', [Flushable]);
  }

  static nullOutputStream(): OutputStream {
    return new NullOutputStream();
  }

  /** Writes one byte, an array, or part of an array. */
  write(data: number | Uint8Array, offset = 0, length?: number): void {
    if (typeof data === 'number') return this[writeOne](data);
    if (length === undefined) return this.write(data, 0, data.length);
    checkRange(data.length, offset, length);
    this[writeMany](data, offset, length);
  }

  [writeOne](byte: number): void {
    single[0] = byte;
    this[writeMany](single, 0, 1);
  }

  [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    for (let index = offset; index < offset + length; index++) this.write((bytes[index] << 24) >> 24);
  }

  flush(): void {}

  close(): void {}
}

class NullOutputStream extends OutputStream {
  override [writeMany](): void {}
}
