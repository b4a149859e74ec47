// A stream's `read` or `write` sorts out the overloads once and then calls one of these methods, which the library's
// own streams override. They are symbols so that no method of a student's subclass can collide with them.
import { IndexOutOfBoundsException } from '../lang/exceptions.ts';

/** Returns one byte or character, or -1 at the end. */
export const readOne = Symbol('readOne');
/** Fills part of a range that is valid and not empty. Returns the count, or -1 at the end. */
export const readMany = Symbol('readMany');
export const writeOne = Symbol('writeOne');
/** Writes a valid range. The caller may reuse the array afterwards. */
export const writeMany = Symbol('writeMany');

export function checkRange(size: number, offset: number, length: number): void {
  if (offset < 0 || length < 0 || offset + length > size) {
    throw new IndexOutOfBoundsException(`Range [${offset}, ${offset} + ${length}) out of bounds for length ${size}`);
  }
}

/** What a method is given whose overloads take one byte, an array, or part of an array. */
export function chosenBytes(data: number | Uint8Array, offset = 0, length?: number): Uint8Array {
  if (typeof data === 'number') return Uint8Array.of(data);
  checkRange(data.length, offset, length ?? data.length);
  return data.subarray(offset, offset + (length ?? data.length));
}
