import { defineClass } from '../../runtime/classes.ts';
import { readMany, readOne } from './hooks.ts';
import { InputStream } from './InputStream.ts';

export class FilterInputStream extends InputStream {
  static {
    defineClass(this, 'java.io.FilterInputStream');
  }

  protected in: InputStream;

  constructor(source: InputStream) {
    super();
    this.in = source;
  }

  override [readOne](): number {
    return this.in.read();
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    return this.in.read(bytes, offset, length);
  }

  override skip(count: bigint | number): bigint {
    return this.in.skip(BigInt(count));
  }

  override available(): number {
    return this.in.available();
  }

  override close(): void {
    this.in.close();
  }

  override markSupported(): boolean {
    return this.in.markSupported();
  }

  override mark(readLimit: number): void {
    this.in.mark(readLimit);
  }

  override reset(): void {
    this.in.reset();
  }
}
