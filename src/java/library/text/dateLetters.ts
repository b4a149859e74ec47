// What each letter of a `SimpleDateFormat` pattern writes and reads.
import { currentTime } from '../../../platform/program.ts';
import { Field, FieldSettings, readField, toCalendarWeekday } from '../util/dates/calendarFields.ts';
import { zeroPadded } from '../util/dates/civil.ts';
import { type DateNames, ERAS, HALVES_OF_DAY, matchName } from '../util/dates/names.ts';
import type { WallTime } from '../util/dates/WallTime.ts';
import { type WeekRules, weekYearOf } from '../util/dates/weeks.ts';
import { ABBREVIATIONS, offsetText, readOffset, type Zone } from '../util/dates/zones.ts';

export interface Conventions {
  readonly names: DateNames;
  readonly weeks: WeekRules;
  isLenient: boolean;
}

export const LETTER_FIELDS: Readonly<Record<string, Field>> = {
  G: Field.ERA,
  y: Field.YEAR,
  Y: Field.YEAR,
  M: Field.MONTH,
  L: Field.MONTH,
  w: Field.WEEK_OF_YEAR,
  W: Field.WEEK_OF_MONTH,
  D: Field.DAY_OF_YEAR,
  d: Field.DAY_OF_MONTH,
  F: Field.DAY_OF_WEEK_IN_MONTH,
  E: Field.DAY_OF_WEEK,
  u: Field.DAY_OF_WEEK,
  a: Field.AM_PM,
  H: Field.HOUR_OF_DAY,
  k: Field.HOUR_OF_DAY,
  K: Field.HOUR,
  h: Field.HOUR,
  m: Field.MINUTE,
  s: Field.SECOND,
  S: Field.MILLISECOND,
  z: Field.ZONE_OFFSET,
  Z: Field.ZONE_OFFSET,
  X: Field.ZONE_OFFSET,
};

/** The clocks that show their highest hour where others show zero. */
const HOURS_ON_DIAL: Readonly<Record<string, number | undefined>> = { h: 12, k: 24 };

export function writeLetter(letter: string, count: number, time: WallTime, { names, weeks }: Conventions): string {
  const field = LETTER_FIELDS[letter];
  const width = count >= 4 ? 'long' : 'short';
  if (field === Field.ZONE_OFFSET) return writeZone(letter, count, time);
  const value = letter === 'Y' ? weekYearOf(time.epochDay, weeks) : readField(field, time, weeks);
  switch (field) {
    case Field.ERA:
      return ERAS[value];
    case Field.YEAR:
      return zeroPadded(count === 2 ? value % 100 : value, count);
    case Field.MONTH:
      return count >= 3 ? names.months[width][value] : zeroPadded(value + 1, count);
    case Field.DAY_OF_WEEK:
      return letter === 'E' ? names.weekdays[width][time.weekday - 1] : zeroPadded(time.weekday, count);
    case Field.AM_PM:
      return HALVES_OF_DAY[value];
    default:
      return zeroPadded(value || (HOURS_ON_DIAL[letter] ?? 0), count);
  }
}

function writeZone(letter: string, count: number, { zone, epochSecond, offset }: WallTime): string {
  if (letter === 'z') return zone.nameAt(epochSecond, count >= 4 ? 'long' : 'short');
  if (letter === 'Z') return offsetText(offset, '');
  return offset === 0 ? 'Z' : offsetText(offset, count === 3 ? ':' : '').slice(0, count === 1 ? 3 : undefined);
}

/** A year of two digits lies in the hundred years that began eighty years ago. */
function nearbyYear(twoDigits: number): number {
  const earliest = new Date(currentTime()).getUTCFullYear() - 80;
  return earliest + ((twoDigits - (earliest % 100) + 100) % 100);
}

/** Reads the fields of one date. Each method that fails leaves `position` at the fault. */
export class DateReader {
  readonly #settings: FieldSettings;
  #hasWeekYear = false;
  #hasWeek = false;

  constructor(
    private readonly text: string,
    public position: number,
    private readonly conventions: Conventions,
    private readonly zone: Zone,
  ) {
    this.#settings = new FieldSettings(conventions.weeks);
  }

  readLiteral(literal: string): boolean {
    for (const character of literal) {
      if (!this.text.startsWith(character, this.position)) return false;
      this.position += character.length;
    }
    return true;
  }

  /** `abutsNext` limits a number to `count` digits, because another follows with nothing between. */
  readLetter(letter: string, count: number, abutsNext: boolean): boolean {
    const field = LETTER_FIELDS[letter];
    const value = this.#value(letter, count, abutsNext);
    if (value === undefined) return false;
    this.#settings.set(field, value);
    this.#hasWeekYear ||= letter === 'Y';
    this.#hasWeek ||= letter === 'w';
    return true;
  }

  /** Undefined if a strict format finds a field out of range. */
  finish(): WallTime | undefined {
    // `YYYY` is the year of a week, so the month and day are ignored.
    if (this.#hasWeekYear && !this.#hasWeek) this.#settings.set(Field.WEEK_OF_YEAR, 1);
    const isValid =
      this.conventions.isLenient || this.#hasWeekYear || this.#settings.firstOutOfRange(this.zone) === undefined;
    return isValid ? this.#settings.resolve(this.zone) : undefined;
  }

  #value(letter: string, count: number, abutsNext: boolean): number | undefined {
    const { months, weekdays } = this.conventions.names;
    const field = LETTER_FIELDS[letter];
    if (field === Field.ERA || field === Field.AM_PM) return this.#name(field === Field.ERA ? ERAS : HALVES_OF_DAY);
    if (field === Field.MONTH && count >= 3) return this.#name(months.long) ?? this.#name(months.short);
    if (letter === 'E') {
      const index = this.#name(weekdays.long) ?? this.#name(weekdays.short);
      return index === undefined ? undefined : toCalendarWeekday(index + 1);
    }
    const start = this.position;
    while (this.text[this.position] === ' ' || this.text[this.position] === '\t') this.position++;
    if (field === Field.ZONE_OFFSET) return this.#zone(letter, count);
    const first = this.position;
    const value = this.#number(abutsNext ? start + count : this.text.length);
    if (value === undefined) return undefined;
    if (field === Field.YEAR)
      return count <= 2 && this.position - first === 2 && value >= 0 ? nearbyYear(value) : value;
    if (field === Field.MONTH) return value - 1;
    if (letter === 'u') return toCalendarWeekday(value);
    const dial = HOURS_ON_DIAL[letter];
    if (dial === undefined || this.conventions.isLenient || (value >= 1 && value <= dial))
      return value === dial ? 0 : value;
    this.position = start;
    return undefined;
  }

  #number(limit: number): number | undefined {
    const { text, position: start } = this;
    const first = text[start] === '-' ? start + 1 : start;
    let end = first;
    while (end < limit && text[end] >= '0' && text[end] <= '9') end++;
    if (end === first || limit > text.length) return undefined;
    this.position = end;
    return Number(text.slice(start, end)) | 0;
  }

  #name(names: readonly string[]): number | undefined {
    const index = matchName(names, this.text, this.position, true);
    if (index < 0) return undefined;
    this.position += names[index].length;
    return index;
  }

  /** The format's own zone has first claim to a name such as CST. */
  #namedZone(): number | undefined {
    const now = Math.floor(currentTime() / 1000);
    if (this.#name([this.zone.nameAt(now, 'short')]) === 0) return 1000 * this.zone.offsetAt(now);
    const index = this.#name([...ABBREVIATIONS.keys()]);
    return index === undefined ? undefined : [...ABBREVIATIONS.values()][index] * 3_600_000;
  }

  /** The offset in milliseconds. */
  #zone(letter: string, count: number): number | undefined {
    const rest = this.text.slice(this.position);
    const form =
      letter === 'X'
        ? [/^Z|^[+-]\d\d/, /^Z|^[+-]\d{4}/, /^Z|^[+-]\d\d:\d\d/][count - 1]
        : /^GMT[+-]\d\d?:\d\d|^[+-](?:[01]\d|2[0-3])[0-5]\d/;
    const [written] = form.exec(rest) ?? [];
    if (written === undefined) return letter === 'X' ? undefined : this.#namedZone();
    this.position += written.length;
    return 1000 * (readOffset(written.replace('GMT', ''))?.offset ?? 0);
  }
}
