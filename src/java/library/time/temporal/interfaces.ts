import { defineInterface } from '../../../runtime/classes.ts';
import type { Moment } from '../Moment.ts';

/** What a date or time holds. */
export enum Part {
  YEAR = 1,
  MONTH = 2,
  DAY = 4,
  TIME = 8,
  FRACTION = 16,
  OFFSET = 32,
  INSTANT = 64,
}

export const DATE_PARTS = Part.YEAR | Part.MONTH | Part.DAY;
export const TIME_PARTS = Part.TIME | Part.FRACTION;

export abstract class TemporalAccessor {
  static {
    defineInterface(this, 'java.time.temporal.TemporalAccessor');
  }
}

export abstract class Temporal extends TemporalAccessor {
  static {
    defineInterface(this, 'java.time.temporal.Temporal');
  }
}

export abstract class TemporalUnit {
  static {
    defineInterface(this, 'java.time.temporal.TemporalUnit');
  }
}

export abstract class TemporalField {
  static {
    defineInterface(this, 'java.time.temporal.TemporalField');
  }

  abstract getFrom(moment: Moment): bigint;
  abstract adjustInto<Target extends Moment>(moment: Target, value: bigint): Target;
}

export abstract class TemporalAmount {
  static {
    defineInterface(this, 'java.time.temporal.TemporalAmount');
  }

  abstract addTo<Target extends Moment>(moment: Target): Target;
  abstract negated(): TemporalAmount;
}

export abstract class TemporalAdjuster {
  static {
    defineInterface(this, 'java.time.temporal.TemporalAdjuster', { functional: 'adjustInto' });
  }

  abstract adjustInto<Target extends Moment>(moment: Target): Target;
}

export abstract class TemporalQuery<Result> {
  static {
    defineInterface(this, 'java.time.temporal.TemporalQuery', { functional: 'queryFrom' });
  }

  abstract queryFrom(moment: Moment): Result;
}

/** `HOUR_OF_AMPM` is shown as `HourOfAmPm`. */
export function displayNameOf(constant: string): string {
  return constant
    .replace('AMPM', 'AM_PM')
    .toLowerCase()
    .replace(/(?:^|_)(.)/g, (_, initial: string) => initial.toUpperCase());
}
