// How the text of a setting is read as a number or a duration.
import { Enum } from '../../java/library/lang/Enum.ts';
import { parseLong } from '../../java/library/lang/parseIntegral.ts';
import type { TimeUnit } from '../../java/library/util/concurrent/TimeUnit.ts';

/** Splits off the `0x` of a hexadecimal number. */
export function digitsAndRadix(text: string): [digits: string, radix: number] {
  return /^-?0x/i.test(text) ? [text.replace(/0x/i, ''), 16] : [text, 10];
}

const UNITS: Record<string, string> = {
  ns: 'NANOSECONDS',
  us: 'MICROSECONDS',
  ms: 'MILLISECONDS',
  s: 'SECONDS',
  m: 'MINUTES',
  h: 'HOURS',
  d: 'DAYS',
};

export const suffixOf = (unit: TimeUnit): string => Object.entries(UNITS).find(([, each]) => each === unit.name())![0];

/** Reads `30s` or `5m`. A bare number is in the assumed unit. */
export function parseDuration(text: string, assumed: TimeUnit, wanted: TimeUnit): bigint {
  const [, digits, suffix] = /^(.*?)([num]?s|[mhd])?$/s.exec(text.toLowerCase())!;
  return wanted.convert(parseLong(digits), suffix ? Enum.valueOf(wanted.getDeclaringClass(), UNITS[suffix]) : assumed);
}
