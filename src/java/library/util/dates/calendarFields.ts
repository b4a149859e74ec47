// The numbered fields of `Calendar`: how to read each from a time, and how a set of them names a time.
import { floorMod, historicEpochDayOf, MILLIS_PER_DAY, weekdayOf } from './civil.ts';
import { instantOfLocal, WallTime } from './WallTime.ts';
import { startOfFirstWeek, weekNumber, weekOfWeekYear, type WeekRules } from './weeks.ts';
import { fixedZone, standardOffset, type Zone } from './zones.ts';

export enum Field {
  ERA,
  YEAR,
  MONTH,
  WEEK_OF_YEAR,
  WEEK_OF_MONTH,
  DAY_OF_MONTH,
  DAY_OF_YEAR,
  DAY_OF_WEEK,
  DAY_OF_WEEK_IN_MONTH,
  AM_PM,
  HOUR,
  HOUR_OF_DAY,
  MINUTE,
  SECOND,
  MILLISECOND,
  ZONE_OFFSET,
  DST_OFFSET,
}

/** `Calendar` counts weekdays from 1 for Sunday, and everything else from 1 for Monday. */
export const toCalendarWeekday = (weekday: number): number => (weekday % 7) + 1;
export const fromCalendarWeekday = (weekday: number): number => floorMod(weekday - 2, 7) + 1;

const READERS: Readonly<Record<Field, (time: WallTime, weeks: WeekRules) => number>> = {
  [Field.ERA]: ({ year }) => Number(year > 0),
  [Field.YEAR]: ({ yearOfEra }) => yearOfEra,
  [Field.MONTH]: ({ month }) => month - 1,
  [Field.WEEK_OF_YEAR]: ({ epochDay }, weeks) => weekOfWeekYear(epochDay, weeks),
  [Field.WEEK_OF_MONTH]: ({ epochDay, day }, weeks) => weekNumber(epochDay, epochDay - day + 1, weeks),
  [Field.DAY_OF_MONTH]: ({ day }) => day,
  [Field.DAY_OF_YEAR]: ({ dayOfYear }) => dayOfYear,
  [Field.DAY_OF_WEEK]: ({ weekday }) => toCalendarWeekday(weekday),
  [Field.DAY_OF_WEEK_IN_MONTH]: ({ day }) => Math.ceil(day / 7),
  [Field.AM_PM]: ({ hour }) => Math.floor(hour / 12),
  [Field.HOUR]: ({ hour }) => hour % 12,
  [Field.HOUR_OF_DAY]: ({ hour }) => hour,
  [Field.MINUTE]: ({ minute }) => minute,
  [Field.SECOND]: ({ second }) => second,
  [Field.MILLISECOND]: ({ millisecond }) => millisecond,
  [Field.ZONE_OFFSET]: ({ zone, epochSecond }) => 1000 * standardOffset(zone, epochSecond),
  [Field.DST_OFFSET]: ({ zone, epochSecond, offset }) => 1000 * (offset - standardOffset(zone, epochSecond)),
};

export const readField = (field: Field, time: WallTime, weeks: WeekRules): number => READERS[field](time, weeks);

const WEEK_FIELDS = [Field.WEEK_OF_MONTH, Field.WEEK_OF_YEAR, Field.DAY_OF_WEEK_IN_MONTH];

/** Values given to some fields. Where two ways of naming the day or hour compete, the later wins. */
export class FieldSettings {
  readonly #values: (number | undefined)[] = [];
  readonly #order: Field[] = [];

  /** Fields without a value come from `base`, or without one from the start of 1970. */
  constructor(
    private readonly weeks: WeekRules,
    private readonly base?: WallTime,
  ) {}

  set(field: Field, value: number): void {
    this.#values[field] = value;
    this.#order.push(field);
  }

  /** Values out of range carry over: 30 February is in March. */
  resolve(zone: Zone): WallTime {
    const hour = this.#latest([Field.HOUR_OF_DAY, Field.HOUR, Field.AM_PM]) ?? Field.HOUR_OF_DAY;
    const hours =
      hour === Field.HOUR_OF_DAY ? this.#get(hour, 0) : this.#get(Field.HOUR, 0) + 12 * this.#get(Field.AM_PM, 0);
    const seconds = (hours * 60 + this.#get(Field.MINUTE, 0)) * 60 + this.#get(Field.SECOND, 0);
    const local = this.#epochDay() * MILLIS_PER_DAY + seconds * 1000 + this.#get(Field.MILLISECOND, 0);
    const offset = this.#values[Field.ZONE_OFFSET];
    return new WallTime(offset === undefined ? instantOfLocal(local, zone) : local - offset, zone);
  }

  /** A field whose value did not survive `resolve`, if there is one. */
  firstOutOfRange(zone: Zone): Field | undefined {
    const offset = this.#values[Field.ZONE_OFFSET];
    const resolved = this.resolve(zone);
    const time = offset === undefined ? resolved : new WallTime(resolved.epochMillis, fixedZone(offset / 1000, ''));
    const isChanged = (value: number | undefined, field: Field): boolean =>
      value !== undefined && field < Field.ZONE_OFFSET && value !== readField(field, time, this.weeks);
    const field = this.#values.findIndex(isChanged);
    return field < 0 ? undefined : field;
  }

  #get(field: Field, fallback: number): number {
    return this.#values[field] ?? (this.base ? readField(field, this.base, this.weeks) : fallback);
  }

  #latest(fields: Field[]): Field | undefined {
    return this.#order.findLast((field) => fields.includes(field));
  }

  #epochDay(): number {
    const yearOfEra = this.#get(Field.YEAR, 1970);
    const year = this.#get(Field.ERA, 1) === 1 ? yearOfEra : 1 - yearOfEra;
    const month = this.#get(Field.MONTH, 0) + 1;
    const dayField = this.#dayField();
    if (dayField === Field.DAY_OF_MONTH) return historicEpochDayOf(year, month, this.#get(dayField, 1));
    if (dayField === Field.DAY_OF_YEAR) return historicEpochDayOf(year, 1, this.#get(dayField, 1));
    const week = this.#get(dayField, 1);
    let start = historicEpochDayOf(year, dayField === Field.WEEK_OF_YEAR ? 1 : month, 1);
    if (dayField !== Field.DAY_OF_WEEK_IN_MONTH) start = startOfFirstWeek(start, this.weeks);
    else if (week < 0) start = historicEpochDayOf(year, month + 1, 8);
    const weekday = fromCalendarWeekday(this.#get(Field.DAY_OF_WEEK, toCalendarWeekday(this.weeks.firstDay)));
    return start + 7 * (week - 1) + floorMod(weekday - weekdayOf(start), 7);
  }

  #dayField(): Field {
    const latest =
      this.#latest([Field.DAY_OF_MONTH, Field.DAY_OF_YEAR, Field.DAY_OF_WEEK, ...WEEK_FIELDS]) ?? Field.DAY_OF_MONTH;
    if (latest !== Field.DAY_OF_WEEK) return latest;
    if (this.base) return this.#latest(WEEK_FIELDS) ?? Field.WEEK_OF_MONTH;
    return (
      this.#latest(WEEK_FIELDS) ?? this.#latest([Field.DAY_OF_MONTH, Field.DAY_OF_YEAR]) ?? Field.DAY_OF_WEEK_IN_MONTH
    );
  }
}
