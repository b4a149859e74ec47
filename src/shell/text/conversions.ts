// The conversions of C's printf, for the shell's printf, awk and seq.

export interface Conversion {
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
  readonly letter: string;
}

/** Captures the flags, width, precision and letter. The letter is empty if the format ends early. */
export const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[hlL]*(.?)/gs;

const WIDEST = 1 << 24;
const MOST_DIGITS = 70;
const TIE_DIGITS = 30;
const TIE = `5${'0'.repeat(TIE_DIGITS - 1)}`;

/** @param nextNumber Supplies a width or precision that is written as `*`. */
export function conversionOf(
  [, flags, widthText, precisionText, letter]: readonly string[],
  nextNumber: () => number,
): Conversion {
  const numberOf = (text: string): number => Math.min(text === '*' ? nextNumber() : Number(text), WIDEST);
  const width = numberOf(widthText);
  const precision = precisionText === undefined ? -1 : numberOf(precisionText);
  return {
    flags: width < 0 ? `${flags}-` : flags,
    width: Math.min(Math.abs(width), WIDEST),
    precision: precision < 0 ? undefined : precision,
    letter,
  };
}

export function formatString({ flags, width, precision }: Conversion, text: string): string {
  const shown = text.slice(0, precision);
  return flags.includes('-') ? shown.padEnd(width) : shown.padStart(width);
}

export function formatInteger(conversion: Conversion, value: bigint): string {
  const { flags, precision, letter } = conversion;
  const signed = letter === 'd' || letter === 'i';
  const magnitude = signed ? (value < 0n ? -value : value) : BigInt.asUintN(64, value);
  const radix = letter === 'o' ? 8 : /x/i.test(letter) ? 16 : 10;
  const digits = magnitude.toString(radix).padStart(precision ?? 0, '0');
  const marker = flags.includes('#') && magnitude > 0n ? { 8: '0', 10: '', 16: '0x' }[radix] : '';
  return padNumber(conversion, signed ? signOf(flags, value < 0n) : marker, digits, precision === undefined);
}

export function formatFloat(conversion: Conversion, value: number): string {
  const { flags, precision = 6, letter } = conversion;
  const sign = signOf(flags, value < 0 || Object.is(value, -0));
  if (!Number.isFinite(value)) return padNumber(conversion, sign, Number.isNaN(value) ? 'nan' : 'inf', false);
  const style = /f/i.test(letter) ? fixed : /e/i.test(letter) ? scientific : general;
  return padNumber(conversion, sign, style(Math.abs(value), Math.min(precision, MOST_DIGITS)), true);
}

const signOf = (flags: string, negative: boolean): string =>
  negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';

function padNumber({ flags, width, letter }: Conversion, prefix: string, digits: string, zeroable: boolean): string {
  const zeros = zeroable && flags.includes('0') && !flags.includes('-');
  const number = prefix + (zeros ? digits.padStart(width - prefix.length, '0') : digits);
  return formatString({ flags, width, letter }, /[A-Z]/.test(letter) ? number.toUpperCase() : number);
}

/** JavaScript rounds an exact half up, where C rounds it to the even digit. */
function roundedToEven(print: (digits: number) => string, digits: number): string {
  const [exact, exponent] = print(digits + TIE_DIGITS).split(/(?=e)/);
  const truncated = exact.slice(0, -TIE_DIGITS).replace(/\.$/, '');
  return exact.endsWith(TIE) && /[02468]$/.test(truncated) ? truncated + (exponent ?? '') : print(digits);
}

function fixed(value: number, digits: number): string {
  if (value >= 1e21) return BigInt(value) + (0).toFixed(digits).slice(1);
  return roundedToEven((count) => value.toFixed(count), digits);
}

function scientific(value: number, digits: number): string {
  return roundedToEven((count) => value.toExponential(count), digits).replace(/(e[-+])(\d)$/, '$10$2');
}

function general(value: number, precision: number): string {
  const digits = Math.max(precision, 1) - 1;
  const asScientific = scientific(value, digits);
  const exponent = Number(asScientific.split('e')[1]);
  const text =
    exponent < -4 || exponent > digits ? asScientific : fixed(value, Math.min(digits - exponent, MOST_DIGITS));
  return text.includes('.') ? text.replace(/\.?0*(?=e|$)/, '') : text;
}
