// JDK 17 sometimes shows more digits than a value needs (2e23 is 1.9999999999999998E23), so JavaScript's will not do.
import { bitLength, decompose, exponentOf, type Precision } from './floatingBits.ts';

/** The number `0.digits * 10 ** point`. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** The digits of a finite, positive magnitude. */
export function generateDigits(magnitude: number, precision: Precision): Decimal {
  const isLong = Number.isInteger(magnitude) && magnitude < 2 ** 63;
  return isLong ? digitsOfLong(magnitude, precision) : freeFormatDigits(magnitude, precision);
}

function decimalOf(units: bigint, unitExponent: number): Decimal {
  const text = units.toString();
  return { digits: text.replace(/0+$/, ''), point: text.length + unitExponent };
}

/** A whole number keeps all its digits but those below a quarter of its last bit. */
function digitsOfLong(magnitude: number, { fractionBits }: Precision): Decimal {
  const noiseBits = exponentOf(magnitude) - fractionBits - 2;
  const dropped = noiseBits > 1 ? Math.floor(noiseBits * Math.log10(2)) : 0;
  const unit = 10n ** BigInt(dropped);
  return decimalOf((BigInt(magnitude) + unit / 2n) / unit, dropped);
}

/** Steele and White's method: emit digits until what remains is within the margin of the value. */
function freeFormatDigits(magnitude: number, precision: Precision): Decimal {
  const { significand, exponent } = decompose(magnitude, precision);
  let place = Math.floor(Math.log10(magnitude) + 1e-9);
  const scale = (twos: number, tens: number): bigint => (10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(twos, 0));
  const quarterBit = scale(exponent, -place);
  const unit = 4n * scale(-exponent, place);
  const isPowerOfTwo = 1n << BigInt(bitLength(significand) - 1) === significand;
  let margin = isPowerOfTwo ? quarterBit : 2n * quarterBit;
  let rest = 4n * significand * quarterBit;
  let units = 0n;
  for (; ; place--, rest *= 10n, margin *= 10n) {
    units = units * 10n + rest / unit;
    rest %= unit;
    const mayRoundDown = rest < margin;
    const mayRoundUp = rest + margin > unit;
    if (units < 10n || !(mayRoundDown || mayRoundUp)) continue;
    const isNearerAbove = 2n * rest > unit || (2n * rest === unit && units % 2n === 1n);
    return decimalOf(mayRoundUp && (!mayRoundDown || isNearerAbove) ? units + 1n : units, place);
  }
}
