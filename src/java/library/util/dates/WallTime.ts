import { type dateOf, floorMod, historicDateOf, historicEpochDayOf, MILLIS_PER_DAY, weekdayOf } from './civil.ts';
import { offsetsForLocal, type Zone } from './zones.ts';

/** What the calendar and the clock on the wall show at an instant. */
export class WallTime {
  /** In seconds. */
  readonly offset: number;
  readonly epochDay: number;
  readonly millisOfDay: number;
  readonly year: number;
  readonly month: number;
  readonly day: number;

  constructor(
    readonly epochMillis: number,
    readonly zone: Zone,
    calendar: typeof dateOf = historicDateOf,
  ) {
    this.offset = zone.offsetAt(this.epochSecond);
    const local = epochMillis + 1000 * this.offset;
    this.epochDay = Math.floor(local / MILLIS_PER_DAY);
    this.millisOfDay = floorMod(local, MILLIS_PER_DAY);
    ({ year: this.year, month: this.month, day: this.day } = calendar(this.epochDay));
  }

  get epochSecond(): number {
    return Math.floor(this.epochMillis / 1000);
  }

  get yearOfEra(): number {
    return this.year > 0 ? this.year : 1 - this.year;
  }

  get dayOfYear(): number {
    return this.epochDay - historicEpochDayOf(this.year, 1, 1) + 1;
  }

  /** From 1 for Monday. */
  get weekday(): number {
    return weekdayOf(this.epochDay);
  }

  get hour(): number {
    return Math.floor(this.millisOfDay / 3_600_000);
  }

  get minute(): number {
    return Math.floor(this.millisOfDay / 60_000) % 60;
  }

  get second(): number {
    return Math.floor(this.millisOfDay / 1000) % 60;
  }

  get millisecond(): number {
    return this.millisOfDay % 1000;
  }
}

/** The instant at which a zone's clocks show a time; the later one, if they show it twice. */
export function instantOfLocal(localMillis: number, zone: Zone): number {
  return localMillis - 1000 * offsetsForLocal(zone, Math.floor(localMillis / 1000)).at(-1)!;
}
