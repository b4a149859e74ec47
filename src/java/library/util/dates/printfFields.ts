import type { Locale } from '../Locale.ts';
import { zeroPadded } from './civil.ts';
import { HALVES_OF_DAY, namesIn } from './names.ts';
import type { WallTime } from './WallTime.ts';
import { offsetText } from './zones.ts';

const COMPOSITES: Readonly<Record<string, string | undefined>> = {
  R: 'H:M',
  T: 'H:M:S',
  r: 'I:M:S P',
  D: 'm/d/y',
  F: 'Y-m-d',
  c: 'a b d T Z Y',
};

const FIELDS: Readonly<Record<string, (time: WallTime, locale: Locale | null) => string>> = {
  H: ({ hour }) => zeroPadded(hour, 2),
  I: ({ hour }) => zeroPadded(hour % 12 || 12, 2),
  k: ({ hour }) => `${hour}`,
  l: ({ hour }) => `${hour % 12 || 12}`,
  M: ({ minute }) => zeroPadded(minute, 2),
  S: ({ second }) => zeroPadded(second, 2),
  L: ({ millisecond }) => zeroPadded(millisecond, 3),
  N: ({ millisecond }) => zeroPadded(millisecond * 1e6, 9),
  p: ({ hour }) => HALVES_OF_DAY[Math.floor(hour / 12)].toLowerCase(),
  P: ({ hour }) => HALVES_OF_DAY[Math.floor(hour / 12)],
  z: ({ offset }) => offsetText(offset, ''),
  Z: ({ zone, epochSecond }) => zone.nameAt(epochSecond, 'short'),
  s: ({ epochSecond }) => `${epochSecond}`,
  Q: ({ epochMillis }) => `${epochMillis}`,
  B: ({ month }, locale) => namesIn(locale).months.long[month - 1],
  b: ({ month }, locale) => namesIn(locale).months.short[month - 1],
  h: (time, locale) => FIELDS.b(time, locale),
  A: ({ weekday }, locale) => namesIn(locale).weekdays.long[weekday - 1],
  a: ({ weekday }, locale) => namesIn(locale).weekdays.short[weekday - 1],
  C: ({ yearOfEra }) => zeroPadded(Math.floor(yearOfEra / 100), 2),
  Y: ({ yearOfEra }) => zeroPadded(yearOfEra, 4),
  y: ({ yearOfEra }) => zeroPadded(yearOfEra % 100, 2),
  j: ({ dayOfYear }) => zeroPadded(dayOfYear, 3),
  m: ({ month }) => zeroPadded(month, 2),
  d: ({ day }) => zeroPadded(day, 2),
  e: ({ day }) => `${day}`,
};

/** What `%t` followed by a letter prints. */
export function printfField(letter: string, time: WallTime, locale: Locale | null): string {
  return COMPOSITES[letter]?.replace(/\w/g, (part) => printfField(part, time, locale)) ?? FIELDS[letter](time, locale);
}
