// Time zones, with the browser's own rules. All times and offsets here are in seconds.
import { epochDayOf, dateOf, SECONDS_PER_DAY, zeroPadded } from './civil.ts';

export interface Zone {
  offsetAt(epochSecond: number): number;
  nameAt(epochSecond: number, width: 'short' | 'long'): string;
}

export const fixedZone = (offset: number, name: string, longName = name): Zone => ({
  offsetAt: () => offset,
  nameAt: (_, width) => (width === 'short' ? name : longName),
});

export const UTC_ZONE = fixedZone(0, 'UTC', 'Coordinated Universal Time');
export const GMT_ZONE = fixedZone(0, 'GMT', 'Greenwich Mean Time');

/** Such as `+05:30`. */
export function offsetText(offset: number, separator = ':'): string {
  const minutes = Math.floor(Math.abs(offset) / 60);
  return `${offset < 0 ? '-' : '+'}${zeroPadded(Math.floor(minutes / 60), 2)}${separator}${zeroPadded(minutes % 60, 2)}`;
}

/** Reads `+5`, `+0530`, `+05:30` and the like from the start of a text. */
export function readOffset(text: string): { offset: number; length: number } | undefined {
  const [written, sign, hours, minutes = 0, seconds = 0] =
    /^([+-])(\d\d?)(?::?([0-5]\d)(?::?([0-5]\d))?)?(?!\d)/.exec(text) ?? [];
  if (written === undefined) return undefined;
  const magnitude = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  return { offset: sign === '-' ? 0 - magnitude : magnitude, length: written.length };
}

const LAST_KNOWN_SECOND = 8e12;

class RegionZone implements Zone {
  readonly #formats = new Map<string, Intl.DateTimeFormat>();
  readonly #offsetsByDay = new Map<number, number>();

  /** Throws a `RangeError` for an unknown region. */
  constructor(private readonly region: string) {
    this.#ask(0, 'longOffset');
  }

  /** `Intl` is slow, so it is asked about an instant only on the day of a change. */
  offsetAt(epochSecond: number): number {
    const day = Math.floor(epochSecond / SECONDS_PER_DAY);
    const offset = this.#offsetAtMidnight(day);
    return offset === this.#offsetAtMidnight(day + 1) ? offset : this.#askOffset(epochSecond);
  }

  /** `Intl` abbreviates only American zones, so the others are made from the initials of the long name. */
  nameAt(epochSecond: number, width: 'short' | 'long'): string {
    const name = this.#ask(epochSecond, width);
    if (width === 'long' || !/^GMT[+-]/.test(name)) return name;
    const long = this.#ask(epochSecond, 'long').replace('European Standard', 'European');
    return long.startsWith('GMT') ? long : long.replace(/[^A-Z]/g, '');
  }

  #offsetAtMidnight(day: number): number {
    if (!this.#offsetsByDay.has(day)) this.#offsetsByDay.set(day, this.#askOffset(day * SECONDS_PER_DAY));
    return this.#offsetsByDay.get(day)!;
  }

  #askOffset(epochSecond: number): number {
    return readOffset(this.#ask(epochSecond, 'longOffset').slice('GMT'.length))?.offset ?? 0;
  }

  #ask(epochSecond: number, timeZoneName: 'short' | 'long' | 'longOffset'): string {
    const format =
      this.#formats.get(timeZoneName) ?? new Intl.DateTimeFormat('en-US', { timeZone: this.region, timeZoneName });
    this.#formats.set(timeZoneName, format);
    const bounded = Math.max(-LAST_KNOWN_SECOND, Math.min(epochSecond, LAST_KNOWN_SECOND));
    return format.formatToParts(1000 * bounded).find((part) => part.type === 'timeZoneName')!.value;
  }
}

const regions = new Map<string, Zone | undefined>([
  ['UTC', UTC_ZONE],
  ['Etc/UTC', UTC_ZONE],
  ['GMT', GMT_ZONE],
]);

export function findRegion(region: string): Zone | undefined {
  if (!regions.has(region)) {
    try {
      // `Intl` ignores case and Java does not.
      regions.set(region, /^[A-Z]/.test(region) && !/\/[a-z]/.test(region) ? new RegionZone(region) : undefined);
    } catch {
      regions.set(region, undefined);
    }
  }
  return regions.get(region);
}

/** The offset outside summer time, in the year of an instant. */
export function standardOffset(zone: Zone, epochSecond: number): number {
  const { year } = dateOf(Math.floor(epochSecond / SECONDS_PER_DAY));
  return Math.min(...[1, 7].map((month) => zone.offsetAt(epochDayOf(year, month, 1) * SECONDS_PER_DAY)));
}

/** The offsets that a local time can have: two where clocks went back over it. Where they skipped it, the one before. */
export function offsetsForLocal(zone: Zone, localSecond: number): number[] {
  const before = zone.offsetAt(localSecond - SECONDS_PER_DAY);
  const after = zone.offsetAt(localSecond + SECONDS_PER_DAY);
  if (before === after) return [before];
  const valid = [before, after].filter((offset) => zone.offsetAt(localSecond - offset) === offset);
  return valid.length > 0 ? valid : [before];
}

/** The abbreviations that parsing understands, with their offsets in hours. */
export const ABBREVIATIONS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    UTC: 0,
    GMT: 0,
    EST: -5,
    EDT: -4,
    CST: -6,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    BST: 1,
    CET: 1,
    CEST: 2,
    EET: 2,
    EEST: 3,
    MSK: 3,
    IST: 5.5,
    JST: 9,
    KST: 9,
    AEST: 10,
    AEDT: 11,
  }),
);
