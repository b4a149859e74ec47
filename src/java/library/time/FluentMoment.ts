import { Serializable } from '../io/interfaces.ts';
import { Comparable } from '../lang/interfaces.ts';
import { dateOf, isLeapYear, monthLength } from '../util/dates/civil.ts';
import { printfField } from '../util/dates/printfFields.ts';
import { WallTime } from '../util/dates/WallTime.ts';
import { UTC_ZONE } from '../util/dates/zones.ts';
import { FORMAT_DATE } from '../util/format/format.ts';
import type { Locale } from '../util/Locale.ts';
import { DayOfWeek, Month } from './enums.ts';
import { Moment } from './Moment.ts';
import { divideNanos, NANOS_PER_MILLI } from './nanos.ts';
import { ChronoField } from './temporal/ChronoField.ts';
import { ChronoUnit } from './temporal/ChronoUnit.ts';
import { Part, TemporalAdjuster } from './temporal/interfaces.ts';

export const MOMENT_INTERFACES = [TemporalAdjuster, Comparable, Serializable];

/** The short forms of `get`, `with`, `plus` and `minus`. The compiler knows which of them each class really has. */
export abstract class FluentMoment extends Moment {
  [FORMAT_DATE](letter: string, locale: Locale | null): string | undefined {
    const needs = /[sQc]/.test(letter)
      ? Part.INSTANT
      : /[zZ]/.test(letter)
        ? Part.OFFSET
        : /[HIklMSLNpRTr]/.test(letter)
          ? Part.TIME
          : Part.YEAR;
    if (!this.has(needs)) return undefined;
    const millis = Number(divideNanos(this.epochNanos, NANOS_PER_MILLI)[0]);
    return printfField(letter, new WallTime(millis, this.zone?.rules ?? UTC_ZONE, dateOf), locale);
  }

  getMonth(): Month {
    return Month.of(this.getMonthValue());
  }

  getDayOfWeek(): DayOfWeek {
    return DayOfWeek.of(this.get(ChronoField.DAY_OF_WEEK));
  }

  isLeapYear(): boolean {
    return isLeapYear(this.date.year);
  }

  lengthOfMonth(): number {
    return monthLength(this.date.year, this.date.month);
  }

  lengthOfYear(): number {
    return this.isLeapYear() ? 366 : 365;
  }

  getYear(): number {
    return this.get(ChronoField.YEAR);
  }

  withYear(value: number): this {
    return this.with(ChronoField.YEAR, value);
  }

  getMonthValue(): number {
    return this.get(ChronoField.MONTH_OF_YEAR);
  }

  withMonth(value: number): this {
    return this.with(ChronoField.MONTH_OF_YEAR, value);
  }

  getDayOfMonth(): number {
    return this.get(ChronoField.DAY_OF_MONTH);
  }

  withDayOfMonth(value: number): this {
    return this.with(ChronoField.DAY_OF_MONTH, value);
  }

  getDayOfYear(): number {
    return this.get(ChronoField.DAY_OF_YEAR);
  }

  withDayOfYear(value: number): this {
    return this.with(ChronoField.DAY_OF_YEAR, value);
  }

  getHour(): number {
    return this.get(ChronoField.HOUR_OF_DAY);
  }

  withHour(value: number): this {
    return this.with(ChronoField.HOUR_OF_DAY, value);
  }

  getMinute(): number {
    return this.get(ChronoField.MINUTE_OF_HOUR);
  }

  withMinute(value: number): this {
    return this.with(ChronoField.MINUTE_OF_HOUR, value);
  }

  getSecond(): number {
    return this.get(ChronoField.SECOND_OF_MINUTE);
  }

  withSecond(value: number): this {
    return this.with(ChronoField.SECOND_OF_MINUTE, value);
  }

  getNano(): number {
    return this.get(ChronoField.NANO_OF_SECOND);
  }

  withNano(value: number): this {
    return this.with(ChronoField.NANO_OF_SECOND, value);
  }

  plusYears(count: bigint | number): this {
    return this.plus(count, ChronoUnit.YEARS);
  }

  minusYears(count: bigint | number): this {
    return this.minus(count, ChronoUnit.YEARS);
  }

  plusMonths(count: bigint | number): this {
    return this.plus(count, ChronoUnit.MONTHS);
  }

  minusMonths(count: bigint | number): this {
    return this.minus(count, ChronoUnit.MONTHS);
  }

  plusWeeks(count: bigint | number): this {
    return this.plus(count, ChronoUnit.WEEKS);
  }

  minusWeeks(count: bigint | number): this {
    return this.minus(count, ChronoUnit.WEEKS);
  }

  plusDays(count: bigint | number): this {
    return this.plus(count, ChronoUnit.DAYS);
  }

  minusDays(count: bigint | number): this {
    return this.minus(count, ChronoUnit.DAYS);
  }

  plusHours(count: bigint | number): this {
    return this.plus(count, ChronoUnit.HOURS);
  }

  minusHours(count: bigint | number): this {
    return this.minus(count, ChronoUnit.HOURS);
  }

  plusMinutes(count: bigint | number): this {
    return this.plus(count, ChronoUnit.MINUTES);
  }

  minusMinutes(count: bigint | number): this {
    return this.minus(count, ChronoUnit.MINUTES);
  }

  plusSeconds(count: bigint | number): this {
    return this.plus(count, ChronoUnit.SECONDS);
  }

  minusSeconds(count: bigint | number): this {
    return this.minus(count, ChronoUnit.SECONDS);
  }

  plusMillis(count: bigint | number): this {
    return this.plus(count, ChronoUnit.MILLIS);
  }

  minusMillis(count: bigint | number): this {
    return this.minus(count, ChronoUnit.MILLIS);
  }

  plusNanos(count: bigint | number): this {
    return this.plus(count, ChronoUnit.NANOS);
  }

  minusNanos(count: bigint | number): this {
    return this.minus(count, ChronoUnit.NANOS);
  }
}
