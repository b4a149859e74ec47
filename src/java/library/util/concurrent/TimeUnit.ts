import { defineClass } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';
import { Long } from '../../lang/Long.ts';
import { MAX_LONG, MIN_LONG } from '../../lang/narrowing.ts';
import { Thread } from '../../lang/Thread.ts';

/** Units of time, and conversions between them that round towards zero. */
export class TimeUnit extends Enum {
  static {
    defineClass(this, 'java.util.concurrent.TimeUnit');
  }

  static readonly NANOSECONDS = new TimeUnit('NANOSECONDS', 1n);
  static readonly MICROSECONDS = new TimeUnit('MICROSECONDS', 1_000n);
  static readonly MILLISECONDS = new TimeUnit('MILLISECONDS', 1_000_000n);
  static readonly SECONDS = new TimeUnit('SECONDS', 1_000_000_000n);
  static readonly MINUTES = new TimeUnit('MINUTES', 60_000_000_000n);
  static readonly HOURS = new TimeUnit('HOURS', 3_600_000_000_000n);
  static readonly DAYS = new TimeUnit('DAYS', 86_400_000_000_000n);

  constructor(
    name: string,
    private readonly nanos: bigint,
  ) {
    super(name);
  }

  convert(amount: bigint | number, unit: TimeUnit): bigint {
    return Long.max(MIN_LONG, Long.min((BigInt(amount) * unit.nanos) / this.nanos, MAX_LONG));
  }

  convert$Duration(duration: { toNanos(): bigint }): bigint {
    return this.convert(duration.toNanos(), TimeUnit.NANOSECONDS);
  }

  toNanos(amount: bigint | number): bigint {
    return TimeUnit.NANOSECONDS.convert(amount, this);
  }

  toMicros(amount: bigint | number): bigint {
    return TimeUnit.MICROSECONDS.convert(amount, this);
  }

  toMillis(amount: bigint | number): bigint {
    return TimeUnit.MILLISECONDS.convert(amount, this);
  }

  toSeconds(amount: bigint | number): bigint {
    return TimeUnit.SECONDS.convert(amount, this);
  }

  toMinutes(amount: bigint | number): bigint {
    return TimeUnit.MINUTES.convert(amount, this);
  }

  toHours(amount: bigint | number): bigint {
    return TimeUnit.HOURS.convert(amount, this);
  }

  toDays(amount: bigint | number): bigint {
    return TimeUnit.DAYS.convert(amount, this);
  }

  sleep(amount: bigint | number): void {
    if (amount > 0) Thread.sleep(this.toMillis(amount));
  }
}
