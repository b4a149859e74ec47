import { defineClass } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';
import type { Moment } from '../Moment.ts';
import { NANOS_PER_DAY, NANOS_PER_HOUR, NANOS_PER_MILLI, NANOS_PER_MINUTE, NANOS_PER_SECOND } from '../nanos.ts';
import { displayNameOf, TemporalUnit } from './interfaces.ts';

/** The units in which time is added and measured. */
export class ChronoUnit extends Enum {
  static {
    defineClass(this, 'java.time.temporal.ChronoUnit', [TemporalUnit]);
  }

  static readonly NANOS = new ChronoUnit('NANOS', 1, 'nanos');
  static readonly MICROS = new ChronoUnit('MICROS', 1000, 'nanos');
  static readonly MILLIS = new ChronoUnit('MILLIS', NANOS_PER_MILLI, 'nanos');
  static readonly SECONDS = new ChronoUnit('SECONDS', NANOS_PER_SECOND, 'nanos');
  static readonly MINUTES = new ChronoUnit('MINUTES', NANOS_PER_MINUTE, 'nanos');
  static readonly HOURS = new ChronoUnit('HOURS', NANOS_PER_HOUR, 'nanos');
  static readonly HALF_DAYS = new ChronoUnit('HALF_DAYS', NANOS_PER_DAY / 2, 'nanos');
  static readonly DAYS = new ChronoUnit('DAYS', 1, 'days');
  static readonly WEEKS = new ChronoUnit('WEEKS', 7, 'days');
  static readonly MONTHS = new ChronoUnit('MONTHS', 1, 'months');
  static readonly YEARS = new ChronoUnit('YEARS', 12, 'months');
  static readonly DECADES = new ChronoUnit('DECADES', 120, 'months');
  static readonly CENTURIES = new ChronoUnit('CENTURIES', 1200, 'months');
  static readonly MILLENNIA = new ChronoUnit('MILLENNIA', 12_000, 'months');

  constructor(
    name: string,
    readonly size: number,
    readonly measure: 'nanos' | 'days' | 'months',
  ) {
    super(name);
  }

  /** The length in nanoseconds, of a day or anything shorter. */
  get exactNanos(): number | undefined {
    return this.measure === 'nanos' ? this.size : this === ChronoUnit.DAYS ? NANOS_PER_DAY : undefined;
  }

  /** The number of whole units from one time to another. */
  between(start: Moment, end: Moment): bigint {
    return start.until(end, this);
  }

  addTo<Target extends Moment>(moment: Target, amount: bigint): Target {
    return moment.plus(amount, this);
  }

  isTimeBased(): boolean {
    return this.measure === 'nanos';
  }

  isDateBased(): boolean {
    return !this.isTimeBased();
  }

  override toString(): string {
    return displayNameOf(this.name());
  }
}
