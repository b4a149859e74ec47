// What each letter of a `DateTimeFormatter` pattern stands for.
import { IllegalArgumentException } from '../../lang/exceptions.ts';
import { HALVES_OF_DAY, namesIn, type NameWidth } from '../../util/dates/names.ts';
import type { Locale } from '../../util/Locale.ts';
import { ChronoField } from '../temporal/ChronoField.ts';
import type { TemporalField } from '../temporal/interfaces.ts';
import { IsoFields, WeekFields } from '../temporal/WeekFields.ts';
import { type Element, fraction, literal, named, number, offset, type OffsetForm, sequence, zone } from './elements.ts';

export const ANY_WIDTH = 19;

/** Nothing when there are too many letters. */
type Letter = (count: number) => Element | undefined;
type FieldFor = (locale: Locale) => TemporalField;

const WIDTHS: readonly (NameWidth | undefined)[] = ['short', 'short', 'short', 'long', 'narrow'];
const OFFSET_FORMS: readonly (OffsetForm | undefined)[] = ['+HHmm', '+HHMM', '+HH:MM', '+HHMM', '+HH:MM'];

const counting =
  (field: FieldFor, most = 2): Letter =>
  (count) =>
    count > most ? undefined : number(field, count, count === most ? most : ANY_WIDTH);
const clock = (field: ChronoField): Letter => counting(() => field);
const year =
  (field: FieldFor): Letter =>
  (count) =>
    count === 2 ? number(field, 2, 2, 2000) : number(field, count, ANY_WIDTH);

const naming =
  (field: ChronoField, kind: 'months' | 'weekdays'): Letter =>
  (count) => {
    const width = WIDTHS[count - 1];
    return width && named(field, (locale) => namesIn(locale)[kind][width]);
  };

const numberOrName =
  (asNumber: Letter, asName: Letter): Letter =>
  (count) =>
    (count <= 2 ? asNumber : asName)(count);

const offsetWith =
  (zeroText?: string): Letter =>
  (count) => {
    const form = OFFSET_FORMS[count - 1];
    return form && offset(form, zeroText);
  };

const month = numberOrName(clock(ChronoField.MONTH_OF_YEAR), naming(ChronoField.MONTH_OF_YEAR, 'months'));
const weekday = naming(ChronoField.DAY_OF_WEEK, 'weekdays');
const localWeekday = numberOrName(
  counting((locale) => WeekFields.of(locale).dayOfWeek()),
  weekday,
);
const quarterNumber = counting(() => IsoFields.QUARTER_OF_YEAR);
const quarter = numberOrName(quarterNumber, () => sequence([literal('Q'), quarterNumber(1)!]));

const LETTERS: Readonly<Record<string, Letter | undefined>> = {
  u: year(() => ChronoField.YEAR),
  y: year(() => ChronoField.YEAR_OF_ERA),
  Y: year((locale) => WeekFields.of(locale).weekBasedYear()),
  Q: quarter,
  q: quarter,
  M: month,
  L: month,
  w: counting((locale) => WeekFields.of(locale).weekOfWeekBasedYear()),
  W: counting((locale) => WeekFields.of(locale).weekOfMonth(), 1),
  D: counting(() => ChronoField.DAY_OF_YEAR, 3),
  d: clock(ChronoField.DAY_OF_MONTH),
  E: weekday,
  e: localWeekday,
  c: localWeekday,
  a: (count) => (count === 1 ? named(ChronoField.AMPM_OF_DAY, () => HALVES_OF_DAY) : undefined),
  H: clock(ChronoField.HOUR_OF_DAY),
  k: clock(ChronoField.CLOCK_HOUR_OF_DAY),
  K: clock(ChronoField.HOUR_OF_AMPM),
  h: clock(ChronoField.CLOCK_HOUR_OF_AMPM),
  m: clock(ChronoField.MINUTE_OF_HOUR),
  s: clock(ChronoField.SECOND_OF_MINUTE),
  S: (count) => fraction(count, count),
  n: counting(() => ChronoField.NANO_OF_SECOND, ANY_WIDTH),
  N: counting(() => ChronoField.NANO_OF_DAY, ANY_WIDTH),
  A: counting(() => ChronoField.MILLI_OF_DAY, ANY_WIDTH),
  V: () => zone('id'),
  z: (count) => zone(count === 4 ? 'long' : 'short'),
  X: offsetWith('Z'),
  x: offsetWith(),
  Z: (count) =>
    count <= 3
      ? offset('+HHMM')
      : count === 4
        ? sequence([literal('GMT'), offset('+HH:MM', '')])
        : offset('+HH:MM', 'Z'),
};

export function elementFor(letter: string, count: number): Element {
  const make = LETTERS[letter];
  if (!make) throw new IllegalArgumentException(`Unknown pattern letter: ${letter}`);
  const element = make(count);
  if (!element) throw new IllegalArgumentException(`Too many pattern letters: ${letter}`);
  return element;
}
