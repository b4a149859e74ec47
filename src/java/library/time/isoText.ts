// Dates and times in ISO 8601, as `toString` writes them.
import { type CivilDate, zeroPadded } from '../util/dates/civil.ts';
import { fractionText, NANOS_PER_HOUR, NANOS_PER_MINUTE, NANOS_PER_SECOND } from './nanos.ts';

export function isoDate({ year, month, day }: CivilDate): string {
  const sign = year < 0 ? '-' : year > 9999 ? '+' : '';
  return `${sign}${zeroPadded(Math.abs(year), 4)}-${zeroPadded(month, 2)}-${zeroPadded(day, 2)}`;
}

export function isoTime(nanoOfDay: number, showsSeconds = nanoOfDay % NANOS_PER_MINUTE !== 0): string {
  const count = (unit: number): string => zeroPadded(Math.floor(nanoOfDay / unit) % 60, 2);
  const seconds = showsSeconds ? `:${count(NANOS_PER_SECOND)}${fractionText(nanoOfDay % NANOS_PER_SECOND, 3)}` : '';
  return `${count(NANOS_PER_HOUR)}:${count(NANOS_PER_MINUTE)}${seconds}`;
}
