// Reads and checks the `%…` parts of a format string.
import {
  DuplicateFormatFlagsException,
  FormatFlagsConversionMismatchException,
  IllegalFormatFlagsException,
  IllegalFormatPrecisionException,
  IllegalFormatWidthException,
  MissingFormatWidthException,
  UnknownFormatConversionException,
} from './exceptions.ts';

export interface Specifier {
  readonly source: string;
  /** Counted from 0. */
  readonly argument: number;
  readonly flags: string;
  readonly width: number | undefined;
  readonly precision: number | undefined;
  /** In lower case; `t` for dates and times. */
  readonly conversion: string;
  readonly isUpperCase: boolean;
  /** The letter after `t`. */
  readonly dateField: string;
}

const SPECIFIER = /%(?:(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([tT]?[a-zA-Z%]))?/g;
const CONVERSION = /^(?:[bBhHsScCdoxXeEfgGaA%n]|[tT][HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc])$/;
const FLAG_ORDER = '-#+ 0,(<';

/** The flags that each conversion refuses, whatever its argument. */
const REFUSED_FLAGS: Readonly<Record<string, string | undefined>> = {
  d: '#',
  o: ',',
  x: ',',
  e: ',',
  f: '',
  g: '#',
  a: '(,',
};

/** Literal text and specifiers, in order. */
export function parseFormat(format: string): (string | Specifier)[] {
  const pieces = [];
  let end = 0;
  let ordinary = 0;
  let argument = -1;
  for (const match of format.matchAll(SPECIFIER)) {
    const [source, position, flags, width, precision, letters] = match;
    if (!letters) throw unknownConversion(format[match.index + 1] ?? '%');
    const conversion = letters[0].toLowerCase();
    if (!'%n'.includes(conversion) && !flags.includes('<')) argument = position ? Number(position) - 1 : ordinary++;
    const specifier = {
      source,
      argument,
      flags,
      width: width === undefined ? undefined : Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      conversion,
      isUpperCase: conversion !== letters[0],
      dateField: letters.slice(1),
    };
    if (!CONVERSION.test(letters)) throw unknownConversion(letters.length > 1 ? `t${letters[1]}` : letters);
    check(specifier);
    pieces.push(format.slice(end, match.index), specifier);
    end = match.index + source.length;
  }
  return [...pieces, format.slice(end)].filter((piece) => piece !== '');
}

const unknownConversion = (letters: string): Error => new UnknownFormatConversionException(`Conversion = '${letters}'`);

function illegalFlags({ flags }: Specifier): Error {
  return new IllegalFormatFlagsException(
    `Flags = '${FLAG_ORDER.replace(/./g, (flag) => (flags.includes(flag) ? flag : ''))}'`,
  );
}

export function refuseFlags({ flags, conversion, dateField }: Specifier, refused: string): void {
  for (const flag of refused) {
    if (flags.includes(flag))
      throw new FormatFlagsConversionMismatchException(`Conversion = ${dateField || conversion}, Flags = ${flag}`);
  }
}

function check(specifier: Specifier): void {
  const { source, flags, width, precision, conversion } = specifier;
  const repeated = /(.).*\1/.exec(flags);
  if (repeated) throw new DuplicateFormatFlagsException(`Flags = '${repeated[1]}'`);
  const refusePrecision = (conversions: string): void => {
    if (precision !== undefined && conversions.includes(conversion))
      throw new IllegalFormatPrecisionException(`${precision}`);
  };
  refusePrecision('ct%n');
  if (conversion === 'n' && width !== undefined) throw new IllegalFormatWidthException(`${width}`);
  if (conversion === 'n' ? flags !== '' : conversion === '%' && /[^-]/.test(flags)) throw illegalFlags(specifier);
  const refused = REFUSED_FLAGS[conversion];
  const isNumeric = refused !== undefined;
  if (width === undefined && (isNumeric ? /[-0]/ : /-/).test(flags)) throw new MissingFormatWidthException(source);
  if (isNumeric && /\+.* | .*\+|-.*0|0.*-/.test(flags)) throw illegalFlags(specifier);
  refusePrecision('dox');
  refuseFlags(specifier, refused ?? '#+ 0,(');
}
