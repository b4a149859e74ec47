import { type Class, defineClass } from '../../runtime/classes.ts';
import { constantsOf, Enum } from '../lang/Enum.ts';
import { epochDayOf, floorMod, monthLength } from '../util/dates/civil.ts';
import { namesIn } from '../util/dates/names.ts';
import type { Locale } from '../util/Locale.ts';
import { DateTimeException } from './exceptions.ts';
import type { TextStyle } from './format/styles.ts';
import type { Moment } from './Moment.ts';
import { ChronoField } from './temporal/ChronoField.ts';
import { TemporalAccessor, TemporalAdjuster } from './temporal/interfaces.ts';

function constantAt<Constant>(type: Class<Constant>, field: ChronoField, value: number): Constant {
  const constant = constantsOf(type)[value - 1];
  if (!constant) throw new DateTimeException(`Invalid value for ${field.toString()}: ${value}`);
  return constant;
}

function stepped<Constant extends Enum>(constant: Constant, steps: bigint | number): Constant {
  const all = constantsOf(constant.getDeclaringClass());
  return all[floorMod(constant.ordinal() + Number(steps), all.length)];
}

export class DayOfWeek extends Enum {
  static {
    defineClass(this, 'java.time.DayOfWeek', [TemporalAccessor, TemporalAdjuster]);
  }

  static readonly MONDAY = new DayOfWeek('MONDAY');
  static readonly TUESDAY = new DayOfWeek('TUESDAY');
  static readonly WEDNESDAY = new DayOfWeek('WEDNESDAY');
  static readonly THURSDAY = new DayOfWeek('THURSDAY');
  static readonly FRIDAY = new DayOfWeek('FRIDAY');
  static readonly SATURDAY = new DayOfWeek('SATURDAY');
  static readonly SUNDAY = new DayOfWeek('SUNDAY');

  static of(value: number): DayOfWeek {
    return constantAt(DayOfWeek, ChronoField.DAY_OF_WEEK, value);
  }

  static from(moment: Moment): DayOfWeek {
    return DayOfWeek.of(moment.get(ChronoField.DAY_OF_WEEK));
  }

  getValue(): number {
    return this.ordinal() + 1;
  }

  plus(steps: bigint | number): this {
    return stepped(this, steps);
  }

  minus(steps: bigint | number): this {
    return stepped(this, -steps);
  }

  adjustInto<Target extends Moment>(moment: Target): Target {
    return moment.with(ChronoField.DAY_OF_WEEK, this.getValue());
  }

  getDisplayName(style: TextStyle, locale: Locale): string {
    return namesIn(locale).weekdays[style.width][this.ordinal()];
  }
}

const sampleYear = (isLeap: boolean): number => (isLeap ? 2000 : 2001);

export class Month extends Enum {
  static {
    defineClass(this, 'java.time.Month', [TemporalAccessor, TemporalAdjuster]);
  }

  static readonly JANUARY = new Month('JANUARY');
  static readonly FEBRUARY = new Month('FEBRUARY');
  static readonly MARCH = new Month('MARCH');
  static readonly APRIL = new Month('APRIL');
  static readonly MAY = new Month('MAY');
  static readonly JUNE = new Month('JUNE');
  static readonly JULY = new Month('JULY');
  static readonly AUGUST = new Month('AUGUST');
  static readonly SEPTEMBER = new Month('SEPTEMBER');
  static readonly OCTOBER = new Month('OCTOBER');
  static readonly NOVEMBER = new Month('NOVEMBER');
  static readonly DECEMBER = new Month('DECEMBER');

  static of(value: number): Month {
    return constantAt(Month, ChronoField.MONTH_OF_YEAR, value);
  }

  static from(moment: Moment): Month {
    return Month.of(moment.get(ChronoField.MONTH_OF_YEAR));
  }

  getValue(): number {
    return this.ordinal() + 1;
  }

  plus(steps: bigint | number): this {
    return stepped(this, steps);
  }

  minus(steps: bigint | number): this {
    return stepped(this, -steps);
  }

  adjustInto<Target extends Moment>(moment: Target): Target {
    return moment.with(ChronoField.MONTH_OF_YEAR, this.getValue());
  }

  getDisplayName(style: TextStyle, locale: Locale): string {
    return namesIn(locale).months[style.width][this.ordinal()];
  }

  length(inLeapYear: boolean): number {
    return monthLength(sampleYear(inLeapYear), this.getValue());
  }

  minLength(): number {
    return this.length(false);
  }

  maxLength(): number {
    return this.length(true);
  }

  firstDayOfYear(inLeapYear: boolean): number {
    const year = sampleYear(inLeapYear);
    return epochDayOf(year, this.getValue(), 1) - epochDayOf(year, 1, 0);
  }

  firstMonthOfQuarter(): Month {
    return this.minus(this.ordinal() % 3);
  }
}

export const monthNumber = (month: Month | number): number => (typeof month === 'number' ? month : month.getValue());
