import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { stringOfUnits } from '../nio/charset/codecs.ts';
import { IOException } from './exceptions.ts';
import { checkRange, readMany, readOne } from './hooks.ts';
import { Closeable } from './interfaces.ts';
import type { Writer } from './Writer.ts';

/** Returns some more text, or null at the end. */
export const readText = Symbol('readText');

const CHUNK_UNITS = 8192;

/** A source of text. A subclass overrides `read` for a `char[]`. */
export abstract class Reader extends Closeable {
  static {
    defineClass(this, 'java.io.Reader');
  }

  /** Returns the next character or, given an array, how many it put there. Returns -1 at the end. */
  read(units?: Uint16Array, offset = 0, length?: number): number {
    if (units === undefined) return this[readOne]();
    if (length === undefined) return this.read(units, 0, units.length);
    checkRange(units.length, offset, length);
    return length === 0 ? 0 : this[readMany](units, offset, length);
  }

  [readOne](): number {
    const unit = new Uint16Array(1);
    return this.read(unit, 0, 1) < 0 ? -1 : unit[0];
  }

  abstract [readMany](units: Uint16Array, offset: number, length: number): number;

  [readText](): string | null {
    const units = new Uint16Array(CHUNK_UNITS);
    const count = this.read(units, 0, units.length);
    return count < 0 ? null : stringOfUnits(units.subarray(0, count));
  }

  skip(count: bigint): bigint {
    if (count < 0n) throw new IllegalArgumentException('skip value is negative');
    let skipped = 0n;
    while (skipped < count && this.read() >= 0) skipped++;
    return skipped;
  }

  transferTo(out: Writer): bigint {
    const text = readAllText(this);
    out.write(text);
    return BigInt(text.length);
  }

  ready(): boolean {
    return false;
  }

  markSupported(): boolean {
    return false;
  }

  mark(_readLimit: number): void {
    throw new IOException('mark() not supported');
  }

  reset(): void {
    throw new IOException('reset() not supported');
  }
}

export function readAllText(source: Reader): string {
  let all = '';
  for (let text; (text = source[readText]()) !== null;) all += text;
  return all;
}
