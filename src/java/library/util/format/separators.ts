import { intlTagOf, type Locale } from '../Locale.ts';

export interface Separators {
  readonly decimal: string;
  readonly grouping: string;
}

const ENGLISH: Separators = { decimal: '.', grouping: ',' };
const known = new Map<string, Separators>();

export function separatorsOf(locale: Locale | null): Separators {
  if (locale === null || locale.getLanguage() === 'en' || locale.getLanguage() === '') return ENGLISH;
  let separators = known.get(locale.toString());
  if (!separators) {
    const parts = new Intl.NumberFormat(intlTagOf(locale), { numberingSystem: 'latn' }).formatToParts(1234567.5);
    const symbol = (type: string): string => parts.find((part) => part.type === type)!.value;
    separators = { decimal: symbol('decimal'), grouping: symbol('group') };
    known.set(locale.toString(), separators);
  }
  return separators;
}

export function groupDigits(digits: string, separator: string, size = 3): string {
  return digits.length <= size
    ? digits
    : groupDigits(digits.slice(0, -size), separator, size) + separator + digits.slice(-size);
}
