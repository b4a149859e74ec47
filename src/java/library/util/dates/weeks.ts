import type { Locale } from '../Locale.ts';
import { dateOf, epochDayOf, floorMod, weekdayOf } from './civil.ts';

export interface WeekRules {
  /** From 1 for Monday to 7 for Sunday. */
  readonly firstDay: number;
  /** How many days of a year or month its first week must have. */
  readonly minimalDays: number;
}

export const ISO_WEEKS: WeekRules = { firstDay: 1, minimalDays: 4 };

export function weekRulesOf(locale: Locale): WeekRules {
  return /^(?:AT|BE|CH|CZ|DE|DK|ES|FI|FR|GB|GR|HU|IE|IT|NL|NO|PL|RU|SE)$/.test(locale.getCountry())
    ? ISO_WEEKS
    : { firstDay: 7, minimalDays: 1 };
}

export const startOfWeek = (epochDay: number, rules: WeekRules): number =>
  epochDay - floorMod(weekdayOf(epochDay) - rules.firstDay, 7);

/** Where week 1 begins, in a year or month that begins on the given day. */
export const startOfFirstWeek = (firstDay: number, rules: WeekRules): number =>
  startOfWeek(firstDay + rules.minimalDays - 1, rules);

/** Zero for the days before week 1. */
export function weekNumber(epochDay: number, firstDay: number, rules: WeekRules): number {
  return Math.floor((epochDay - startOfFirstWeek(firstDay, rules)) / 7) + 1;
}

/** The year to which a day's whole week belongs. */
export const weekYearOf = (epochDay: number, rules: WeekRules): number =>
  dateOf(startOfWeek(epochDay, rules) + 7 - rules.minimalDays).year;

export function weekOfWeekYear(epochDay: number, rules: WeekRules): number {
  return weekNumber(epochDay, epochDayOf(weekYearOf(epochDay, rules), 1, 1), rules);
}
