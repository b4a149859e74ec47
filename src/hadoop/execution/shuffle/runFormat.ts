// A run is a sorted sequence of records. Each is a length and a value; where the key changes, NEW_KEY, a length and the
// key come first. A length takes as many bytes as in Hadoop's own format, which makes its size counters easy to match.

export const NEW_KEY = 0xff;

/** Up to here a length is one byte. A larger first byte tells how many bytes follow. */
export const SHORT_LENGTH = 127;

export const LONGEST_HEADER = 6;

export function sizeOfLength(length: number): number {
  return length <= SHORT_LENGTH ? 1 : 5 - (Math.clz32(length) >> 3);
}

/** The size of a key or value with its length. */
export const sizeOfField = (length: number): number => sizeOfLength(length) + length;

/** Writes a key or value with its length, and returns the position after it. */
export function putField(target: Uint8Array, at: number, source: Uint8Array, start: number, length: number): number {
  if (length <= SHORT_LENGTH) target[at++] = length;
  else {
    const count = sizeOfLength(length) - 1;
    target[at++] = SHORT_LENGTH + count;
    for (let shift = 8 * (count - 1); shift >= 0; shift -= 8) target[at++] = length >>> shift;
  }
  copyBytes(source, start, target, at, length);
  return at + length;
}

/** For a few bytes a loop beats `set`, which needs a new view. */
export function copyBytes(source: Uint8Array, start: number, target: Uint8Array, at: number, length: number): void {
  if (length > 48) target.set(source.subarray(start, start + length), at);
  else for (let index = 0; index < length; index++) target[at + index] = source[start + index];
}

/** The array itself if it is long enough, or else a longer copy. */
export function withRoom<Items extends Uint8Array | Int32Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const longer = new (items.constructor as new (length: number) => Items)(Math.max(length, 2 * items.length));
  longer.set(items);
  return longer;
}
