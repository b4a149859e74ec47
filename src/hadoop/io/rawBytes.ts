/** Orders two runs of bytes as unsigned numbers, a prefix first. */
export function compareBytes(
  left: Uint8Array,
  leftStart: number,
  leftLength: number,
  right: Uint8Array,
  rightStart: number,
  rightLength: number,
): number {
  const shared = Math.min(leftLength, rightLength);
  for (let index = 0; index < shared; index++) {
    const difference = left[leftStart + index] - right[rightStart + index];
    if (difference !== 0) return difference;
  }
  return leftLength - rightLength;
}

export function hashBytes(bytes: Uint8Array, start: number, length: number): number {
  let hash = 1;
  for (let at = start; at < start + length; at++) hash = (Math.imul(hash, 31) + ((bytes[at] << 24) >> 24)) | 0;
  return hash;
}

export type RawOrder = typeof compareBytes;
