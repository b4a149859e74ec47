// Days since 1970-01-01, and the dates that they fall on.

export const SECONDS_PER_DAY = 86_400;
export const MILLIS_PER_DAY = 1000 * SECONDS_PER_DAY;

export interface CivilDate {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
}

export const floorMod = (value: number, modulus: number): number => value - Math.floor(value / modulus) * modulus;

export const zeroPadded = (value: number | bigint, width: number): string => `${value}`.padStart(width, '0');

// The calendar repeats every 400 years, which brings any year within the range of JavaScript's `Date`.
const CYCLE_YEARS = 400;
const CYCLE_DAYS = 146_097;

/** A month or day that is out of range carries over. */
export function epochDayOf(year: number, month: number, day: number): number {
  const cycles = Math.floor((year - 2000) / CYCLE_YEARS);
  return Date.UTC(year - cycles * CYCLE_YEARS, month - 1) / MILLIS_PER_DAY + cycles * CYCLE_DAYS + day - 1;
}

export function dateOf(epochDay: number): CivilDate {
  const cycles = Math.floor(epochDay / CYCLE_DAYS);
  const date = new Date((epochDay - cycles * CYCLE_DAYS) * MILLIS_PER_DAY);
  return { year: date.getUTCFullYear() + cycles * CYCLE_YEARS, month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export const monthLength = (year: number, month: number): number =>
  epochDayOf(year, month + 1, 1) - epochDayOf(year, month, 1);

export const isLeapYear = (year: number): boolean => monthLength(year, 2) === 29;

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (epochDay: number): number => floorMod(epochDay + 3, 7) + 1;

// `java.util` follows the Julian calendar before 15 October 1582.
const FIRST_GREGORIAN_DAY = epochDayOf(1582, 10, 15);
/** From March 2000 to February 2100 the two calendars are 13 days apart, and the Julian repeats every four years. */
const JULIAN_LAG = 13;
const JULIAN_CYCLE_DAYS = 1461;

export function historicEpochDayOf(year: number, month: number, day: number): number {
  const gregorian = epochDayOf(year, month, day);
  if (gregorian >= FIRST_GREGORIAN_DAY) return gregorian;
  const cycles = Math.floor((year - 2040) / 4);
  return epochDayOf(year - 4 * cycles, month, day) + JULIAN_LAG + cycles * JULIAN_CYCLE_DAYS;
}

export function historicDateOf(epochDay: number): CivilDate {
  if (epochDay >= FIRST_GREGORIAN_DAY) return dateOf(epochDay);
  const cycles = Math.floor((epochDay - epochDayOf(2040, 1, 1)) / JULIAN_CYCLE_DAYS);
  const date = dateOf(epochDay - JULIAN_LAG - cycles * JULIAN_CYCLE_DAYS);
  return { ...date, year: date.year + 4 * cycles };
}
