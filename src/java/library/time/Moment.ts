import { classOf, nameOfClass } from '../../runtime/objects.ts';
import { compareNumbers } from '../lang/JavaNumber.ts';
import { type CivilDate, dateOf, epochDayOf, monthLength, SECONDS_PER_DAY } from '../util/dates/civil.ts';
import { DateTimeException, UnsupportedTemporalTypeException } from './exceptions.ts';
import type { DateTimeFormatter } from './format/DateTimeFormatter.ts';
import { divideNanos, NANOS_PER_DAY, NANOS_PER_SECOND, nanosOf } from './nanos.ts';
import { ChronoField } from './temporal/ChronoField.ts';
import type { ChronoUnit } from './temporal/ChronoUnit.ts';
import {
  Part,
  Temporal,
  type TemporalAdjuster,
  type TemporalAmount,
  type TemporalField,
  type TemporalQuery,
} from './temporal/interfaces.ts';
import type { ZoneId } from './ZoneId.ts';

type Amount = [amount: TemporalAmount] | [count: bigint | number, unit: ChronoUnit];

/** Any date or time of `java.time`: a day and a time on the local clock, of which a subclass shows some parts. */
export abstract class Moment extends Temporal {
  #date: CivilDate | undefined;

  constructor(
    readonly epochDay: number,
    readonly nanoOfDay: number,
  ) {
    super();
  }

  /** A set of `Part` flags. */
  abstract get parts(): number;

  /** The same kind of moment at another local time. */
  abstract at(epochDay: number, nanoOfDay: number): this;

  get date(): CivilDate {
    return (this.#date ??= dateOf(this.epochDay));
  }

  get zone(): ZoneId | undefined {
    return undefined;
  }

  get offsetSeconds(): number {
    return 0;
  }

  get epochSecond(): number {
    return this.epochDay * SECONDS_PER_DAY + Math.floor(this.nanoOfDay / NANOS_PER_SECOND) - this.offsetSeconds;
  }

  get epochNanos(): bigint {
    return nanosOf(this.epochDay, NANOS_PER_DAY) + BigInt(this.nanoOfDay - this.offsetSeconds * NANOS_PER_SECOND);
  }

  has(parts: number): boolean {
    return (this.parts & parts) === parts;
  }

  /** Fails unless a class of the given name can be made from this moment. */
  require(parts: number, wanted: string): this {
    if (this.has(parts)) return this;
    throw new DateTimeException(
      `Unable to obtain ${wanted} from TemporalAccessor: ${this.toString()} of type ${nameOfClass(classOf(this))}`,
    );
  }

  isSupported(fieldOrUnit: ChronoField | ChronoUnit): boolean {
    if (fieldOrUnit instanceof ChronoField) return this.has(fieldOrUnit.definition.needs);
    if (fieldOrUnit.exactNanos && this.has(Part.INSTANT)) return true;
    return this.has(
      { nanos: Part.TIME, days: Part.DAY, months: fieldOrUnit.size === 1 ? Part.MONTH : Part.YEAR }[
        fieldOrUnit.measure
      ],
    );
  }

  get(field: TemporalField): number {
    if (!(field instanceof ChronoField)) return Number(field.getFrom(this));
    if (!this.isSupported(field)) throw new UnsupportedTemporalTypeException(`Unsupported field: ${field.toString()}`);
    return field.definition.read(this);
  }

  getLong(field: TemporalField): bigint {
    return field.getFrom(this);
  }

  query<Result>(query: TemporalQuery<Result>): Result {
    return query.queryFrom(this);
  }

  with(...change: [adjuster: TemporalAdjuster] | [field: TemporalField, value: bigint | number]): this {
    return change.length === 1 ? change[0].adjustInto(this) : change[0].adjustInto(this, BigInt(change[1]));
  }

  /** Gives the target this moment's date or time, whichever it has. */
  adjustInto<Target extends Moment>(target: Target): Target {
    return target.at((this.has(Part.DAY) ? this : target).epochDay, (this.has(Part.TIME) ? this : target).nanoOfDay);
  }

  plus(...amount: Amount): this {
    if (amount.length === 1) return amount[0].addTo(this);
    const [count, unit] = amount;
    const { size, measure } = this.#supported(unit);
    if (measure === 'nanos') return this.plusElapsed(nanosOf(count, size));
    if (measure === 'days') return this.at(this.epochDay + Number(count) * size, this.nanoOfDay);
    const { year, month, day } = this.date;
    const target = month + Number(count) * size;
    return this.at(epochDayOf(year, target, Math.min(day, monthLength(year, target))), this.nanoOfDay);
  }

  minus(...amount: Amount): this {
    return amount.length === 1 ? this.plus(amount[0].negated()) : this.plus(-amount[0], amount[1]);
  }

  until(end: Moment, unit: ChronoUnit): bigint {
    const { size, measure } = this.#supported(unit);
    const last = this.convert(end);
    if (measure === 'nanos') return (last.epochNanos - this.epochNanos) / BigInt(size);
    // A last day counts only if it is complete.
    const direction = Math.sign(last.epochDay - this.epochDay);
    const lastDay = last.epochDay - (direction * (last.nanoOfDay - this.nanoOfDay) < 0 ? direction : 0);
    return (
      BigInt(measure === 'days' ? lastDay - this.epochDay : wholeMonths(this.date, dateOf(lastDay))) / BigInt(size)
    );
  }

  truncatedTo({ exactNanos }: ChronoUnit): this {
    if (!exactNanos) throw new UnsupportedTemporalTypeException('Unit is too large to be used for truncation');
    return this.at(this.epochDay, this.nanoOfDay - (this.nanoOfDay % exactNanos));
  }

  format(formatter: DateTimeFormatter): string {
    return formatter.format(this);
  }

  compareTo(other: this): number {
    if (this.has(Part.INSTANT)) return compareNumbers(this.epochNanos, other.epochNanos);
    const [mine, theirs] = [this.date, other.date];
    return (
      mine.year - theirs.year ||
      mine.month - theirs.month ||
      mine.day - theirs.day ||
      compareNumbers(this.nanoOfDay, other.nanoOfDay)
    );
  }

  isBefore(other: this): boolean {
    return this.compareTo(other) < 0;
  }

  isAfter(other: this): boolean {
    return this.compareTo(other) > 0;
  }

  isEqual(other: this): boolean {
    return this.compareTo(other) === 0;
  }

  equals(other: unknown): boolean {
    return (
      other instanceof Moment &&
      other.constructor === this.constructor &&
      this.isEqual(other as this) &&
      other.zone?.getId() === this.zone?.getId()
    );
  }

  abstract override toString(): string;

  /** Another moment as one of this kind. */
  protected convert(other: Moment): this {
    other.require(this.parts, nameOfClass(classOf(this)).slice('java.time.'.length));
    return this.has(Part.INSTANT)
      ? this.plusElapsed(other.epochNanos - this.epochNanos)
      : this.at(other.epochDay, other.nanoOfDay);
  }

  protected plusElapsed(nanos: bigint): this {
    const [days, nanoOfDay] = divideNanos(nanos + BigInt(this.nanoOfDay), NANOS_PER_DAY);
    return this.at(this.epochDay + Number(days), nanoOfDay);
  }

  #supported(unit: ChronoUnit): ChronoUnit {
    if (!this.isSupported(unit)) throw new UnsupportedTemporalTypeException(`Unsupported unit: ${unit.toString()}`);
    return unit;
  }
}

/** Rounds towards zero. */
export function wholeMonths(start: CivilDate, end: CivilDate): number {
  const months = 12 * (end.year - start.year) + end.month - start.month;
  return months - (months * (end.day - start.day) < 0 ? Math.sign(months) : 0);
}
