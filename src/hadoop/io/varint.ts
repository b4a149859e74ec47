// Hadoop's variable-length numbers. One byte holds -112 to 127. Otherwise the first byte gives the sign and the count
// of bytes that follow, and a negative number is stored as its complement.
import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { IOException } from '../../java/library/io/exceptions.ts';

const SMALLEST_SINGLE = -112;
const NEGATIVE_BASE = -120;

const signed = (byte: number): number => (byte << 24) >> 24;

export const isNegativeVInt = (first: number): boolean =>
  first < NEGATIVE_BASE || (first >= SMALLEST_SINGLE && first < 0);

/** The whole size of the number that starts with this byte, signed or not. */
export function decodeVIntSize(firstByte: number): number {
  const first = signed(firstByte);
  if (first >= SMALLEST_SINGLE) return 1;
  return 1 + (first < NEGATIVE_BASE ? NEGATIVE_BASE : SMALLEST_SINGLE) - first;
}

export function getVIntSize(value: bigint | number): number {
  if (value >= SMALLEST_SINGLE && value <= 127) return 1;
  const magnitude = value < 0 ? ~BigInt(value) : value;
  return 1 + Math.ceil(magnitude.toString(16).length / 2);
}

export function writeVInt(out: DataOutput, value: number): void {
  if (value >= SMALLEST_SINGLE && value <= 127) return out.writeByte(value);
  const magnitude = value < 0 ? ~value : value;
  const size = 4 - (Math.clz32(magnitude) >> 3);
  out.writeByte((value < 0 ? NEGATIVE_BASE : SMALLEST_SINGLE) - size);
  for (let shift = (size - 1) * 8; shift >= 0; shift -= 8) out.writeByte(magnitude >> shift);
}

export function writeVLong(out: DataOutput, value: bigint | number): void {
  if (value >= -0x80000000 && value <= 0x7fffffff) return writeVInt(out, Number(value));
  const magnitude = value < 0 ? ~BigInt(value) : BigInt(value);
  const size = getVIntSize(value) - 1;
  out.writeByte((value < 0 ? NEGATIVE_BASE : SMALLEST_SINGLE) - size);
  for (let index = size - 1; index >= 0; index--) out.writeByte(Number((magnitude >> BigInt(index * 8)) & 0xffn));
}

export function readVInt(input: Pick<DataInput, 'readByte'>): number {
  const first = input.readByte();
  if (first >= SMALLEST_SINGLE) return first;
  let magnitude = 0;
  for (let left = decodeVIntSize(first) - 1; left > 0; left--) magnitude = magnitude * 256 + (input.readByte() & 0xff);
  if (magnitude > 0x7fffffff) throw new IOException('value too long to fit in integer');
  return first < NEGATIVE_BASE ? ~magnitude : magnitude;
}

export function readVLong(input: Pick<DataInput, 'readByte'>): bigint {
  const first = input.readByte();
  if (first >= SMALLEST_SINGLE) return BigInt(first);
  let magnitude = 0n;
  for (let left = decodeVIntSize(first) - 1; left > 0; left--) {
    magnitude = (magnitude << 8n) | BigInt(input.readByte() & 0xff);
  }
  return BigInt.asIntN(64, first < NEGATIVE_BASE ? ~magnitude : magnitude);
}

/** Reads a number that starts at a position in an array. */
export function vlongAt(bytes: Uint8Array, start: number): bigint {
  if (start + decodeVIntSize(bytes[start]) > bytes.length) {
    throw new IOException('Not enough number of bytes for a zero-compressed integer');
  }
  let at = start;
  return readVLong({ readByte: () => signed(bytes[at++]) });
}
