import { defineClass } from '../../runtime/classes.ts';
import { type Chars, textOf } from '../lang/CharSequence.ts';
import { Integer } from '../lang/Integer.ts';
import { DateTimeParseException } from './exceptions.ts';
import type { LocalDate } from './LocalDate.ts';
import { type Moment, wholeMonths } from './Moment.ts';
import { ChronoUnit } from './temporal/ChronoUnit.ts';
import { TemporalAmount } from './temporal/interfaces.ts';

const ISO_PERIOD = /^([+-]?)P(?=.)(?:([+-]?\d+)Y)?(?:([+-]?\d+)M)?(?:([+-]?\d+)W)?(?:([+-]?\d+)D)?$/i;

/** An amount of years, months and days. */
export class Period extends TemporalAmount {
  static {
    defineClass(this, 'java.time.Period');
  }

  static readonly ZERO = new Period(0, 0, 0);

  constructor(
    private readonly years: number,
    private readonly months: number,
    private readonly days: number,
  ) {
    super();
  }

  static of(years: number, months: number, days: number): Period {
    return new Period(years | 0, months | 0, days | 0);
  }

  static ofYears(years: number): Period {
    return Period.of(years, 0, 0);
  }

  static ofMonths(months: number): Period {
    return Period.of(0, months, 0);
  }

  static ofWeeks(weeks: number): Period {
    return Period.ofDays(7 * weeks);
  }

  static ofDays(days: number): Period {
    return Period.of(0, 0, days);
  }

  static between(start: LocalDate, end: LocalDate): Period {
    const months = wholeMonths(start.date, end.date);
    const days = end.date.day - start.date.day;
    const isBackward = end.epochDay < start.epochDay;
    const rest = isBackward
      ? days - (days > 0 ? end.lengthOfMonth() : 0)
      : end.epochDay - start.plusMonths(months).epochDay;
    return Period.of(0, months, rest).normalized();
  }

  static parse(text: Chars): Period {
    const match = ISO_PERIOD.exec(textOf(text));
    if (!match) throw new DateTimeParseException('Text cannot be parsed to a Period', textOf(text), 0);
    const [years, months, weeks, days] = match.slice(2).map((count) => Number(count ?? 0));
    return Period.of(years, months, 7 * weeks + days).multipliedBy(match[1] === '-' ? -1 : 1);
  }

  getYears(): number {
    return this.years;
  }

  getMonths(): number {
    return this.months;
  }

  getDays(): number {
    return this.days;
  }

  toTotalMonths(): bigint {
    return BigInt(12 * this.years + this.months);
  }

  isZero(): boolean {
    return this.equals(Period.ZERO);
  }

  isNegative(): boolean {
    return Math.min(this.years, this.months, this.days) < 0;
  }

  plus(other: Period): Period {
    return Period.of(this.years + other.years, this.months + other.months, this.days + other.days);
  }

  minus(other: Period): Period {
    return this.plus(other.negated());
  }

  plusYears(years: bigint): Period {
    return this.plus(Period.ofYears(Number(years)));
  }

  plusMonths(months: bigint): Period {
    return this.plus(Period.ofMonths(Number(months)));
  }

  plusDays(days: bigint): Period {
    return this.plus(Period.ofDays(Number(days)));
  }

  minusYears(years: bigint): Period {
    return this.plusYears(-years);
  }

  minusMonths(months: bigint): Period {
    return this.plusMonths(-months);
  }

  minusDays(days: bigint): Period {
    return this.plusDays(-days);
  }

  multipliedBy(factor: number): Period {
    return Period.of(this.years * factor, this.months * factor, this.days * factor);
  }

  negated(): Period {
    return this.multipliedBy(-1);
  }

  normalized(): Period {
    const months = Number(this.toTotalMonths());
    return Period.of(months / 12, months % 12, this.days);
  }

  addTo<Target extends Moment>(moment: Target): Target {
    const [count, unit] =
      this.months === 0 ? [this.years, ChronoUnit.YEARS] : [this.toTotalMonths(), ChronoUnit.MONTHS];
    const later = count ? moment.plus(count, unit) : moment;
    return this.days ? later.plus(this.days, ChronoUnit.DAYS) : later;
  }

  equals(other: unknown): boolean {
    return (
      other instanceof Period && other.years === this.years && other.months === this.months && other.days === this.days
    );
  }

  hashCode(): number {
    return (this.years + Integer.rotateLeft(this.months, 8) + Integer.rotateLeft(this.days, 16)) | 0;
  }

  override toString(): string {
    const part = (count: number, letter: string): string => (count === 0 ? '' : count + letter);
    return `P${part(this.years, 'Y') + part(this.months, 'M') + part(this.days, 'D') || '0D'}`;
  }
}
