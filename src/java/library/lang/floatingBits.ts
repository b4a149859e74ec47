// The IEEE 754 layout of float and double.

const scratch = new DataView(new ArrayBuffer(8));

export function bitsOfDouble(value: number): bigint {
  if (Number.isNaN(value)) return 0x7ff8000000000000n;
  scratch.setFloat64(0, value);
  return scratch.getBigInt64(0);
}

export function doubleOfBits(bits: bigint): number {
  scratch.setBigInt64(0, bits);
  return scratch.getFloat64(0);
}

export function bitsOfFloat(value: number): number {
  if (Number.isNaN(value)) return 0x7fc00000;
  scratch.setFloat32(0, value);
  return scratch.getInt32(0);
}

export function floatOfBits(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

/** The two halves of the bits, combined without making a bigint. */
export function hashOfDouble(value: number): number {
  if (Number.isNaN(value)) return 0x7ff80000;
  scratch.setFloat64(0, value);
  return scratch.getInt32(0) ^ scratch.getInt32(4);
}

/** The unbiased exponent: -1023 for zero and subnormals, 1024 for infinity and NaN. */
export function exponentOf(value: number): number {
  scratch.setFloat64(0, value);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1023;
}

export const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

export interface Precision {
  /** Bits of the significand after the point. */
  readonly fractionBits: number;
  readonly minExponent: number;
}

export const DOUBLE: Precision = { fractionBits: 52, minExponent: -1022 };
export const FLOAT: Precision = { fractionBits: 23, minExponent: -126 };

/** Writes a finite magnitude as `significand * 2 ** exponent`, where `2 ** exponent` is its unit in the last place. */
export function decompose(magnitude: number, precision: Precision): { significand: bigint; exponent: number } {
  const exponent = Math.max(exponentOf(magnitude), precision.minExponent) - precision.fractionBits;
  return { significand: BigInt(magnitude / powerOfTwo(exponent)), exponent };
}

/** Exact, which `2 ** exponent` is not in every engine. */
export function powerOfTwo(exponent: number): number {
  return doubleOfBits(exponent < -1022 ? 1n << BigInt(exponent + 1074) : BigInt(exponent + 1023) << 52n);
}

export const bitLength = (magnitude: bigint): number => (magnitude === 0n ? 0 : magnitude.toString(2).length);
