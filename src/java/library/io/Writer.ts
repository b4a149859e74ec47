import { defineClass } from '../../runtime/classes.ts';
import { Appendable } from '../lang/Appendable.ts';
import { StringIndexOutOfBoundsException } from '../lang/exceptions.ts';
import { stringOfUnits } from '../nio/charset/codecs.ts';
import { checkRange, writeMany } from './hooks.ts';
import { Closeable, Flushable } from './interfaces.ts';
import { appended } from './Printer.ts';

/** A sink for text. A subclass overrides `write` for a `char[]` or, in the library, `[writeMany]`. */
export abstract class Writer extends Closeable {
  static {
    defineClass(this, 'java.io.Writer', [Appendable, Flushable]);
  }

  /** Writes one character, or all or part of a string or an array. */
  write(data: number | string | Uint16Array, offset = 0, length?: number): void {
    if (typeof data === 'number') return this[writeMany](String.fromCharCode(data));
    length ??= data.length;
    if (typeof data !== 'string') {
      checkRange(data.length, offset, length);
      return this[writeMany](stringOfUnits(data.subarray(offset, offset + length)));
    }
    if (offset < 0 || length < 0 || offset + length > data.length) {
      throw new StringIndexOutOfBoundsException(`begin ${offset}, end ${offset + length}, length ${data.length}`);
    }
    this[writeMany](data.slice(offset, offset + length));
  }

  [writeMany](text: string): void {
    this.write(
      Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)),
      0,
      text.length,
    );
  }

  append(value: unknown, start?: number, end?: number): this {
    this.write(appended(value, start, end));
    return this;
  }

  abstract flush(): void;
}
