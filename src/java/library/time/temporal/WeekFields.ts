import { defineClass } from '../../../runtime/classes.ts';
import { epochDayOf } from '../../util/dates/civil.ts';
import {
  ISO_WEEKS,
  startOfWeek,
  weekNumber,
  weekOfWeekYear,
  type WeekRules,
  weekRulesOf,
  weekYearOf,
} from '../../util/dates/weeks.ts';
import { Locale } from '../../util/Locale.ts';
import { DayOfWeek } from '../enums.ts';
import type { Moment } from '../Moment.ts';
import { ChronoField } from './ChronoField.ts';
import { ChronoUnit } from './ChronoUnit.ts';
import { TemporalField } from './interfaces.ts';

class DerivedField extends TemporalField {
  constructor(
    private readonly unit: ChronoUnit,
    private readonly read: (moment: Moment) => number,
    private readonly unitsPerStep = 1,
  ) {
    super();
  }

  getFrom(moment: Moment): bigint {
    return BigInt(this.read(moment));
  }

  adjustInto<Target extends Moment>(moment: Target, value: bigint): Target {
    return moment.plus((Number(value) - this.read(moment)) * this.unitsPerStep, this.unit);
  }
}

/** The ways to number weeks, which differ between countries. */
export class WeekFields {
  static {
    defineClass(this, 'java.time.temporal.WeekFields');
  }

  static readonly ISO = new WeekFields(ISO_WEEKS);
  static readonly SUNDAY_START = new WeekFields(weekRulesOf(Locale.US));

  constructor(private readonly rules: WeekRules) {}

  static of(source: Locale | DayOfWeek, minimalDays = 1): WeekFields {
    return new WeekFields(
      source instanceof Locale ? weekRulesOf(source) : { firstDay: source.getValue(), minimalDays },
    );
  }

  getFirstDayOfWeek(): DayOfWeek {
    return DayOfWeek.of(this.rules.firstDay);
  }

  getMinimalDaysInFirstWeek(): number {
    return this.rules.minimalDays;
  }

  dayOfWeek(): TemporalField {
    return this.#field(ChronoUnit.DAYS, (day) => day - startOfWeek(day, this.rules) + 1);
  }

  weekOfMonth(): TemporalField {
    return this.#field(ChronoUnit.WEEKS, (day, { date }) => weekNumber(day, day - date.day + 1, this.rules));
  }

  weekOfYear(): TemporalField {
    return this.#field(ChronoUnit.WEEKS, (day, { date }) => weekNumber(day, epochDayOf(date.year, 1, 1), this.rules));
  }

  weekOfWeekBasedYear(): TemporalField {
    return this.#field(ChronoUnit.WEEKS, (day) => weekOfWeekYear(day, this.rules));
  }

  weekBasedYear(): TemporalField {
    return this.#field(ChronoUnit.YEARS, (day) => weekYearOf(day, this.rules));
  }

  #field(unit: ChronoUnit, read: (epochDay: number, moment: Moment) => number): TemporalField {
    return new DerivedField(unit, (moment) => read(moment.get(ChronoField.EPOCH_DAY), moment));
  }
}

export class IsoFields {
  static {
    defineClass(this, 'java.time.temporal.IsoFields');
  }

  static readonly QUARTER_OF_YEAR: TemporalField = new DerivedField(
    ChronoUnit.MONTHS,
    (moment) => Math.ceil(moment.get(ChronoField.MONTH_OF_YEAR) / 3),
    3,
  );
  static readonly WEEK_OF_WEEK_BASED_YEAR = WeekFields.ISO.weekOfWeekBasedYear();
  static readonly WEEK_BASED_YEAR = WeekFields.ISO.weekBasedYear();
}
