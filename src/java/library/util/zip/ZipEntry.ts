import { defineClass } from '../../../runtime/classes.ts';
import { hashOfString } from '../../../runtime/objects.ts';

export class ZipEntry {
  static {
    defineClass(this, 'java.util.zip.ZipEntry');
  }

  static readonly STORED = 0;
  static readonly DEFLATED = 8;

  readonly #name: string;
  #size = -1n;
  #time = -1n;

  constructor(name: string | ZipEntry) {
    this.#name = name.toString();
  }

  getName(): string {
    return this.#name;
  }

  isDirectory(): boolean {
    return this.#name.endsWith('/');
  }

  getSize(): bigint {
    return this.#size;
  }

  setSize(size: bigint): void {
    this.#size = size;
  }

  getTime(): bigint {
    return this.#time;
  }

  setTime(time: bigint): void {
    this.#time = time;
  }

  hashCode(): number {
    return hashOfString(this.#name);
  }

  toString(): string {
    return this.#name;
  }
}
