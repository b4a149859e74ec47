import { isRange } from './bounds.ts';
import { StringIndexOutOfBoundsException } from './exceptions.ts';

export function checkCharIndex(index: number, length: number): number {
  if (index >= 0 && index < length) return index;
  throw new StringIndexOutOfBoundsException(`String index out of range: ${index}`);
}

/** The message calls the first position `begin` in some methods and `start` in others. */
export function checkTextRange(start: number, end: number, length: number, startName = 'begin'): void {
  if (!isRange(start, end, length))
    throw new StringIndexOutOfBoundsException(`${startName} ${start}, end ${end}, length ${length}`);
}

/** The part of an array from which a string is made. */
export function portionOf<Units extends Uint8Array | Uint16Array | Int32Array>(
  array: Units,
  offset = 0,
  count = array.length,
): Units {
  if (isRange(offset, offset + count, array.length)) return array.subarray(offset, offset + count) as Units;
  throw new StringIndexOutOfBoundsException(`offset ${offset}, count ${count}, length ${array.length}`);
}
