// How the text of a setting is read as a number or a duration.
import { parseLong } from '../../java/library/lang/parseIntegral.ts';
import { TimeUnit } from '../../java/library/util/concurrent/TimeUnit.ts';

/** Splits off the `0x` of a hexadecimal number. */
export function digitsAndRadix(text: string): [digits: string, radix: number] {
  return /^-?0x/i.test(text) ? [text.replace(/0x/i, ''), 16] : [text, 10];
}

const UNITS = {
  ns: TimeUnit.NANOSECONDS,
  us: TimeUnit.MICROSECONDS,
  ms: TimeUnit.MILLISECONDS,
  s: TimeUnit.SECONDS,
  m: TimeUnit.MINUTES,
  h: TimeUnit.HOURS,
  d: TimeUnit.DAYS,
};

export const suffixOf = (unit: TimeUnit): string => Object.entries(UNITS).find(([, each]) => each === unit)![0];

/** Reads `30s` or `5m`. A bare number is in the assumed unit. */
export function parseDuration(text: string, assumed: TimeUnit, wanted: TimeUnit): bigint {
  const [, digits, suffix] = /^(.*?)([num]?s|[mhd])?$/s.exec(text.toLowerCase())!;
  return wanted.convert(parseLong(digits), suffix ? UNITS[suffix as keyof typeof UNITS] : assumed);
}
