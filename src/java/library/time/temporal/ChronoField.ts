import { defineClass } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';
import { epochDayOf, isLeapYear, monthLength, weekdayOf } from '../../util/dates/civil.ts';
import { ENGLISH_NAMES } from '../../util/dates/names.ts';
import { DateTimeException } from '../exceptions.ts';
import type { Moment } from '../Moment.ts';
import { NANOS_PER_DAY } from '../nanos.ts';
import { ChronoUnit } from './ChronoUnit.ts';
import { displayNameOf, Part, TemporalField } from './interfaces.ts';

interface Definition {
  readonly needs: Part;
  /** What one step of the field adds. */
  readonly unit: ChronoUnit;
  readonly range: readonly [min: number, max: number];
  /** The maximum as messages show it, where it varies. */
  readonly shownMax?: string;
  readonly read: (moment: Moment) => number;
}

const { NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS } = ChronoUnit;

export const MAX_YEAR = 999_999_999;

/** A field that counts one unit up to `count`. On a dial, zero is shown as `count`. */
function clock(unit: ChronoUnit, count = NANOS_PER_DAY / unit.size, isDial = false): Definition {
  return {
    needs: unit.size * count <= SECONDS.size ? Part.FRACTION : Part.TIME,
    unit,
    range: isDial ? [1, count] : [0, count - 1],
    read: ({ nanoOfDay }) => Math.floor(nanoOfDay / unit.size) % count || (isDial ? count : 0),
  };
}

function calendar(
  unit: ChronoUnit,
  range: Definition['range'],
  read: Definition['read'],
  shownMax?: string,
): Definition {
  return { needs: unit === YEARS ? Part.YEAR : unit === MONTHS ? Part.MONTH : Part.DAY, unit, range, read, shownMax };
}

const dayOfYear = ({ epochDay, date }: Moment): number => epochDay - epochDayOf(date.year, 1, 1) + 1;

/** The fields of dates and times. */
export class ChronoField extends Enum {
  static {
    defineClass(this, 'java.time.temporal.ChronoField', [TemporalField]);
  }

  static readonly NANO_OF_SECOND = new ChronoField('NANO_OF_SECOND', clock(NANOS, 1e9));
  static readonly NANO_OF_DAY = new ChronoField('NANO_OF_DAY', clock(NANOS));
  static readonly MICRO_OF_SECOND = new ChronoField('MICRO_OF_SECOND', clock(MICROS, 1e6));
  static readonly MICRO_OF_DAY = new ChronoField('MICRO_OF_DAY', clock(MICROS));
  static readonly MILLI_OF_SECOND = new ChronoField('MILLI_OF_SECOND', clock(MILLIS, 1000));
  static readonly MILLI_OF_DAY = new ChronoField('MILLI_OF_DAY', clock(MILLIS));
  static readonly SECOND_OF_MINUTE = new ChronoField('SECOND_OF_MINUTE', clock(SECONDS, 60));
  static readonly SECOND_OF_DAY = new ChronoField('SECOND_OF_DAY', clock(SECONDS));
  static readonly MINUTE_OF_HOUR = new ChronoField('MINUTE_OF_HOUR', clock(MINUTES, 60));
  static readonly MINUTE_OF_DAY = new ChronoField('MINUTE_OF_DAY', clock(MINUTES));
  static readonly HOUR_OF_AMPM = new ChronoField('HOUR_OF_AMPM', clock(HOURS, 12));
  static readonly CLOCK_HOUR_OF_AMPM = new ChronoField('CLOCK_HOUR_OF_AMPM', clock(HOURS, 12, true));
  static readonly HOUR_OF_DAY = new ChronoField('HOUR_OF_DAY', clock(HOURS));
  static readonly CLOCK_HOUR_OF_DAY = new ChronoField('CLOCK_HOUR_OF_DAY', clock(HOURS, 24, true));
  static readonly AMPM_OF_DAY = new ChronoField('AMPM_OF_DAY', clock(HALF_DAYS));
  static readonly DAY_OF_WEEK = new ChronoField(
    'DAY_OF_WEEK',
    calendar(DAYS, [1, 7], ({ epochDay }) => weekdayOf(epochDay)),
  );
  static readonly DAY_OF_MONTH = new ChronoField(
    'DAY_OF_MONTH',
    calendar(DAYS, [1, 31], ({ date }) => date.day, '28/31'),
  );
  static readonly DAY_OF_YEAR = new ChronoField('DAY_OF_YEAR', calendar(DAYS, [1, 366], dayOfYear, '365/366'));
  static readonly EPOCH_DAY = new ChronoField(
    'EPOCH_DAY',
    calendar(DAYS, [epochDayOf(-MAX_YEAR, 1, 1), epochDayOf(MAX_YEAR, 12, 31)], ({ epochDay }) => epochDay),
  );
  static readonly ALIGNED_WEEK_OF_MONTH = new ChronoField(
    'ALIGNED_WEEK_OF_MONTH',
    calendar(WEEKS, [1, 5], ({ date }) => Math.ceil(date.day / 7), '4/5'),
  );
  static readonly ALIGNED_WEEK_OF_YEAR = new ChronoField(
    'ALIGNED_WEEK_OF_YEAR',
    calendar(WEEKS, [1, 53], (moment) => Math.ceil(dayOfYear(moment) / 7)),
  );
  static readonly MONTH_OF_YEAR = new ChronoField(
    'MONTH_OF_YEAR',
    calendar(MONTHS, [1, 12], ({ date }) => date.month),
  );
  static readonly YEAR_OF_ERA = new ChronoField(
    'YEAR_OF_ERA',
    calendar(
      YEARS,
      [1, MAX_YEAR + 1],
      ({ date }) => (date.year > 0 ? date.year : 1 - date.year),
      `${MAX_YEAR}/${MAX_YEAR + 1}`,
    ),
  );
  static readonly YEAR = new ChronoField(
    'YEAR',
    calendar(YEARS, [-MAX_YEAR, MAX_YEAR], ({ date }) => date.year),
  );
  static readonly INSTANT_SECONDS = new ChronoField('INSTANT_SECONDS', {
    needs: Part.INSTANT,
    unit: SECONDS,
    range: [-Infinity, Infinity],
    read: (moment) => moment.epochSecond,
  });
  static readonly OFFSET_SECONDS = new ChronoField('OFFSET_SECONDS', {
    needs: Part.OFFSET,
    unit: SECONDS,
    range: [-64_800, 64_800],
    read: (moment) => moment.offsetSeconds,
  });

  constructor(
    name: string,
    readonly definition: Definition,
  ) {
    super(name);
  }

  getFrom(moment: Moment): bigint {
    return BigInt(moment.get(this));
  }

  adjustInto<Target extends Moment>(moment: Target, value: bigint | number): Target {
    const wanted = this.checkValidIntValue(value);
    const change = wanted - moment.get(this);
    if (this === ChronoField.DAY_OF_MONTH) checkedEpochDay(moment.date.year, moment.date.month, wanted);
    const { unit } = this.definition;
    return unit.isTimeBased()
      ? moment.at(moment.epochDay, moment.nanoOfDay + change * unit.size)
      : moment.plus(change, unit);
  }

  checkValidIntValue(value: bigint | number): number {
    const { range, shownMax = range[1] } = this.definition;
    if (value >= range[0] && value <= range[1]) return Number(value);
    throw new DateTimeException(
      `Invalid value for ${this.toString()} (valid values ${range[0]} - ${shownMax}): ${value}`,
    );
  }

  override toString(): string {
    return displayNameOf(this.name());
  }
}

export function checkedEpochDay(year: number, month: number, day: number): number {
  ChronoField.YEAR.checkValidIntValue(year);
  ChronoField.MONTH_OF_YEAR.checkValidIntValue(month);
  if (ChronoField.DAY_OF_MONTH.checkValidIntValue(day) <= 28 || day <= monthLength(year, month))
    return epochDayOf(year, month, day);
  if (day === 29) throw new DateTimeException(`Invalid date 'February 29' as '${year}' is not a leap year`);
  throw new DateTimeException(`Invalid date '${ENGLISH_NAMES.months.long[month - 1].toUpperCase()} ${day}'`);
}

export function checkedYearDay(year: number, day: number): number {
  if (ChronoField.DAY_OF_YEAR.checkValidIntValue(day) < 366 || isLeapYear(year)) return epochDayOf(year, 1, day);
  throw new DateTimeException(`Invalid date 'DayOfYear 366' as '${year}' is not a leap year`);
}

export function checkedNanoOfDay(hour: number, minute: number, second = 0, nano = 0): number {
  return (
    ChronoField.HOUR_OF_DAY.checkValidIntValue(hour) * HOURS.size +
    ChronoField.MINUTE_OF_HOUR.checkValidIntValue(minute) * MINUTES.size +
    ChronoField.SECOND_OF_MINUTE.checkValidIntValue(second) * SECONDS.size +
    ChronoField.NANO_OF_SECOND.checkValidIntValue(nano)
  );
}
