import { defineClass } from '../../runtime/classes.ts';
import { type Chars, textOf } from '../lang/CharSequence.ts';
import { ArithmeticException } from '../lang/exceptions.ts';
import { Comparable } from '../lang/interfaces.ts';
import { Long } from '../lang/Long.ts';
import { DateTimeParseException, UnsupportedTemporalTypeException } from './exceptions.ts';
import type { Moment } from './Moment.ts';
import { divideNanos, fractionText, NANOS_PER_SECOND, nanosOf } from './nanos.ts';
import { ChronoUnit } from './temporal/ChronoUnit.ts';
import { TemporalAmount } from './temporal/interfaces.ts';

const { NANOS, MILLIS, SECONDS, MINUTES, HOURS, DAYS } = ChronoUnit;

const ISO_DURATION =
  /^([+-]?)P(?=.)(?:([+-]?\d+)D)?(?:T(?=.)(?:([+-]?\d+)H)?(?:([+-]?\d+)M)?(?:([+-]?\d+)(?:[.,](\d{0,9}))?S)?)?$/i;

type Amount = [duration: Duration] | [count: bigint, unit: ChronoUnit];

const durationOf = (amount: Amount): Duration => (amount.length === 1 ? amount[0] : Duration.of(...amount));

/** An exact length of time. */
export class Duration extends TemporalAmount {
  static {
    defineClass(this, 'java.time.Duration', [Comparable]);
  }

  static readonly ZERO = new Duration(0n);

  constructor(private readonly nanos: bigint) {
    super();
  }

  static of(count: bigint, { exactNanos }: ChronoUnit): Duration {
    if (!exactNanos) throw new UnsupportedTemporalTypeException('Unit must not have an estimated duration');
    return new Duration(nanosOf(count, exactNanos));
  }

  static ofDays(count: bigint): Duration {
    return Duration.of(count, DAYS);
  }

  static ofHours(count: bigint): Duration {
    return Duration.of(count, HOURS);
  }

  static ofMinutes(count: bigint): Duration {
    return Duration.of(count, MINUTES);
  }

  static ofMillis(count: bigint): Duration {
    return Duration.of(count, MILLIS);
  }

  static ofNanos(count: bigint): Duration {
    return Duration.of(count, NANOS);
  }

  static ofSeconds(count: bigint, nanos = 0n): Duration {
    return Duration.of(count, SECONDS).plusNanos(nanos);
  }

  static between(start: Moment, end: Moment): Duration {
    // Two plain dates must fail with a message about seconds.
    return new Duration(start.until(end, start.isSupported(NANOS) ? NANOS : SECONDS));
  }

  static parse(text: Chars): Duration {
    const match = ISO_DURATION.exec(textOf(text));
    if (!match) throw new DateTimeParseException('Text cannot be parsed to a Duration', textOf(text), 0);
    const [, sign, days = '0', hours = '0', minutes = '0', seconds = '0', fraction = ''] = match;
    const total = Duration.ofNanos(BigInt(seconds + fraction.padEnd(9, '0')))
      .plusMinutes(BigInt(minutes))
      .plusHours(BigInt(hours))
      .plusDays(BigInt(days));
    return sign === '-' ? total.negated() : total;
  }

  getSeconds(): bigint {
    return divideNanos(this.nanos, NANOS_PER_SECOND)[0];
  }

  getNano(): number {
    return divideNanos(this.nanos, NANOS_PER_SECOND)[1];
  }

  toDays(): bigint {
    return this.toHours() / 24n;
  }

  toHours(): bigint {
    return this.toMinutes() / 60n;
  }

  toMinutes(): bigint {
    return this.toSeconds() / 60n;
  }

  toSeconds(): bigint {
    return this.getSeconds();
  }

  toMillis(): bigint {
    return this.nanos / BigInt(MILLIS.size);
  }

  toNanos(): bigint {
    return this.nanos;
  }

  toDaysPart(): bigint {
    return this.toDays();
  }

  toHoursPart(): number {
    return Number(this.toHours() % 24n);
  }

  toMinutesPart(): number {
    return Number(this.toMinutes() % 60n);
  }

  toSecondsPart(): number {
    return Number(this.toSeconds() % 60n);
  }

  toMillisPart(): number {
    return Math.floor(this.getNano() / MILLIS.size);
  }

  toNanosPart(): number {
    return this.getNano();
  }

  isZero(): boolean {
    return this.nanos === 0n;
  }

  isNegative(): boolean {
    return this.nanos < 0n;
  }

  plus(...amount: Amount): Duration {
    return new Duration(this.nanos + durationOf(amount).nanos);
  }

  minus(...amount: Amount): Duration {
    return this.plus(durationOf(amount).negated());
  }

  plusDays(count: bigint): Duration {
    return this.plus(count, DAYS);
  }

  minusDays(count: bigint): Duration {
    return this.minus(count, DAYS);
  }

  plusHours(count: bigint): Duration {
    return this.plus(count, HOURS);
  }

  minusHours(count: bigint): Duration {
    return this.minus(count, HOURS);
  }

  plusMinutes(count: bigint): Duration {
    return this.plus(count, MINUTES);
  }

  minusMinutes(count: bigint): Duration {
    return this.minus(count, MINUTES);
  }

  plusSeconds(count: bigint): Duration {
    return this.plus(count, SECONDS);
  }

  minusSeconds(count: bigint): Duration {
    return this.minus(count, SECONDS);
  }

  plusMillis(count: bigint): Duration {
    return this.plus(count, MILLIS);
  }

  minusMillis(count: bigint): Duration {
    return this.minus(count, MILLIS);
  }

  plusNanos(count: bigint): Duration {
    return this.plus(count, NANOS);
  }

  minusNanos(count: bigint): Duration {
    return this.minus(count, NANOS);
  }

  multipliedBy(factor: bigint): Duration {
    return new Duration(this.nanos * factor);
  }

  dividedBy(divisor: bigint | Duration): Duration | bigint {
    if (divisor === 0n) throw new ArithmeticException('Cannot divide by zero');
    return typeof divisor === 'bigint' ? new Duration(this.nanos / divisor) : this.nanos / divisor.nanos;
  }

  negated(): Duration {
    return new Duration(-this.nanos);
  }

  abs(): Duration {
    return this.isNegative() ? this.negated() : this;
  }

  truncatedTo(unit: ChronoUnit): Duration {
    return new Duration(this.nanos - (this.nanos % Duration.of(1n, unit).nanos));
  }

  addTo<Target extends Moment>(moment: Target): Target {
    return moment.plus(this.getSeconds(), SECONDS).plus(this.getNano(), NANOS);
  }

  compareTo(other: Duration): number {
    return Long.compare(this.nanos, other.nanos);
  }

  equals(other: unknown): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  hashCode(): number {
    return (Long.hashCode(this.getSeconds()) + Math.imul(51, this.getNano())) | 0;
  }

  override toString(): string {
    const length = this.abs();
    const part = (count: string, letter: string): string =>
      count === '0' ? '' : (this.isNegative() ? '-' : '') + count + letter;
    const seconds = length.toSecondsPart() + fractionText(length.getNano(), 1);
    return `PT${part(`${length.toHours()}`, 'H') + part(`${length.toMinutesPart()}`, 'M') + part(seconds, 'S') || '0S'}`;
  }
}
