// JDK 17 sometimes shows more digits than a value needs (2e23 is 1.9999999999999998E23), so JavaScript's will not do.
import { decompose, exponentOf, powerOfTwo, type Precision } from './floatingBits.ts';
import { MAX_LONG } from './narrowing.ts';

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

/** A value and half the gap to its neighbours, in units of one decimal place, as whole numbers over `unit`. */
function fractionOf(
  magnitude: number,
  precision: Precision,
  place: number,
): Record<'rest' | 'margin' | 'unit', bigint> {
  const { significand, exponent } = decompose(magnitude, precision);
  const marginBits = (significand & (significand - 1n)) === 0n ? 2 : 1;
  const twos = exponent - marginBits - place;
  const scale = (sign: number): bigint =>
    (5n ** BigInt(Math.max(-sign * place, 0))) << BigInt(Math.max(sign * twos, 0));
  return { rest: (significand << BigInt(marginBits)) * scale(1), margin: scale(1), unit: scale(-1) };
}

/** The logarithm by its tangent at 1.5. It can be one too high, and the JDK's digits depend on when. */
function leadingPlace(magnitude: number): number {
  const twos = Math.min(Math.floor(Math.log2(magnitude)), 1023);
  const offset = magnitude / powerOfTwo(twos) - 1.5;
  return Math.floor(Math.log10(1.5) + (offset * Math.LOG10E) / 1.5 + twos * Math.log10(2));
}

const fitsLong = (value: bigint): boolean => 10n * value <= MAX_LONG;

/** Steele and White's method: emit digits until what remains is within the margin of the value. */
function freeFormatDigits(magnitude: number, precision: Precision): Decimal {
  let place = leadingPlace(magnitude);
  const fraction = fractionOf(magnitude, precision, place);
  const { unit } = fraction;
  for (let { rest, margin } = fraction, units = 0n, count = 0; ; place--, rest *= 10n, margin *= 10n) {
    units = units * 10n + rest / unit;
    rest %= unit;
    // The JDK computes in longs where it can, and misses the chance to round up when this sum overflows.
    const overflows = fitsLong(unit) && fitsLong(margin) && !fitsLong(rest + margin);
    const mayRoundUp = rest + margin > unit && !overflows;
    const mayRoundDown = rest < margin;
    if (units > 0n || mayRoundUp) count++;
    if (count < 2 || !(mayRoundDown || mayRoundUp)) continue;
    const isNearerAbove = 2n * rest > unit || (2n * rest === unit && units % 2n === 1n);
    return decimalOf(mayRoundUp && (!mayRoundDown || isNearerAbove) ? units + 1n : units, place);
  }
}
