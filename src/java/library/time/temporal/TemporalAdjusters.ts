import { defineClass } from '../../../runtime/classes.ts';
import { lambda } from '../../../runtime/lambda.ts';
import { epochDayOf, floorMod, weekdayOf } from '../../util/dates/civil.ts';
import type { DayOfWeek } from '../enums.ts';
import type { Moment } from '../Moment.ts';
import { TemporalAdjuster } from './interfaces.ts';

function movingTo(day: (moment: Moment) => number): TemporalAdjuster {
  return lambda(TemporalAdjuster, (moment: Moment) => moment.at(day(moment), moment.nanoOfDay));
}

const onOrAfter = (epochDay: number, weekday: DayOfWeek): number =>
  epochDay + floorMod(weekday.getValue() - weekdayOf(epochDay), 7);

/** Common ways to move a date, for its `with` method. */
export class TemporalAdjusters {
  static {
    defineClass(this, 'java.time.temporal.TemporalAdjusters');
  }

  static firstDayOfMonth(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year, date.month, 1));
  }

  static lastDayOfMonth(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year, date.month + 1, 0));
  }

  static firstDayOfNextMonth(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year, date.month + 1, 1));
  }

  static firstDayOfYear(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year, 1, 1));
  }

  static lastDayOfYear(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year, 12, 31));
  }

  static firstDayOfNextYear(): TemporalAdjuster {
    return movingTo(({ date }) => epochDayOf(date.year + 1, 1, 1));
  }

  static next(weekday: DayOfWeek): TemporalAdjuster {
    return movingTo(({ epochDay }) => onOrAfter(epochDay + 1, weekday));
  }

  static nextOrSame(weekday: DayOfWeek): TemporalAdjuster {
    return movingTo(({ epochDay }) => onOrAfter(epochDay, weekday));
  }

  static previous(weekday: DayOfWeek): TemporalAdjuster {
    return movingTo(({ epochDay }) => onOrAfter(epochDay - 7, weekday));
  }

  static previousOrSame(weekday: DayOfWeek): TemporalAdjuster {
    return movingTo(({ epochDay }) => onOrAfter(epochDay - 6, weekday));
  }

  static firstInMonth(weekday: DayOfWeek): TemporalAdjuster {
    return TemporalAdjusters.dayOfWeekInMonth(1, weekday);
  }

  static lastInMonth(weekday: DayOfWeek): TemporalAdjuster {
    return TemporalAdjusters.dayOfWeekInMonth(-1, weekday);
  }

  static dayOfWeekInMonth(ordinal: number, weekday: DayOfWeek): TemporalAdjuster {
    return movingTo(({ date: { year, month } }) =>
      onOrAfter(
        ordinal < 0 ? epochDayOf(year, month + 1, 7 * ordinal + 1) : epochDayOf(year, month, 7 * ordinal - 6),
        weekday,
      ),
    );
  }
}
