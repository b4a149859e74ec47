import type { Writable } from '../../io/Writable.ts';

/** Points at a serialised key. An order that compares objects keeps its decoded form here. */
export class Key {
  bytes: Uint8Array = new Uint8Array(0);
  start = 0;
  length = 0;
  /** Its number in the table that it lies in, if it lies in one. */
  id = 0;
  decoded: Writable | undefined = undefined;
  isDecoded = false;

  pointAt(bytes: Uint8Array, start: number, length: number): this {
    this.bytes = bytes;
    this.start = start;
    this.length = length;
    this.isDecoded = false;
    return this;
  }
}
