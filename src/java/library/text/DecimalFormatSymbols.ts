import { defineClass } from '../../runtime/classes.ts';
import { separatorsOf } from '../util/format/separators.ts';
import { Locale } from '../util/Locale.ts';

const CURRENCY_SYMBOLS: Readonly<Record<string, string | undefined>> = {
  US: '$',
  CA: '$',
  AU: '$',
  GB: '£',
  IN: '₹',
  CN: '¥',
  JP: '￥',
  KR: '₩',
  BR: 'R$',
  DE: '€',
  FR: '€',
  IT: '€',
  ES: '€',
};

/** The characters with which a locale writes numbers. */
export class DecimalFormatSymbols {
  static {
    defineClass(this, 'java.text.DecimalFormatSymbols');
  }

  decimal: string;
  grouping: string;
  minus = '-';
  currency: string;
  infinity = '∞';
  notANumber = 'NaN';

  constructor(locale = Locale.getDefault()) {
    ({ decimal: this.decimal, grouping: this.grouping } = separatorsOf(locale));
    this.currency = CURRENCY_SYMBOLS[locale.getCountry()] ?? '¤';
  }

  static getInstance(locale?: Locale): DecimalFormatSymbols {
    return new DecimalFormatSymbols(locale);
  }

  getDecimalSeparator(): number {
    return this.decimal.charCodeAt(0);
  }

  setDecimalSeparator(character: number): void {
    this.decimal = String.fromCharCode(character);
  }

  getGroupingSeparator(): number {
    return this.grouping.charCodeAt(0);
  }

  setGroupingSeparator(character: number): void {
    this.grouping = String.fromCharCode(character);
  }

  getMinusSign(): number {
    return this.minus.charCodeAt(0);
  }

  setMinusSign(character: number): void {
    this.minus = String.fromCharCode(character);
  }

  getCurrencySymbol(): string {
    return this.currency;
  }

  setCurrencySymbol(text: string): void {
    this.currency = text;
  }

  getInfinity(): string {
    return this.infinity;
  }

  setInfinity(text: string): void {
    this.infinity = text;
  }

  getNaN(): string {
    return this.notANumber;
  }

  setNaN(text: string): void {
    this.notANumber = text;
  }

  clone(): DecimalFormatSymbols {
    return Object.assign(new DecimalFormatSymbols(), this);
  }
}
