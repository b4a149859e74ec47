import { type ByteString, compareStrings } from '../../../shell/text/byteStrings.ts';
import { curly, Failure } from '../toolkit/failures.ts';

export type KeyValue = ByteString | number;

export interface SortKey {
  readonly direction: 1 | -1;
  valueIn(line: ByteString): KeyValue;
}

const POSITION = /^(\d+)(?:\.(\d+))?([bdfghinrMV]*)$/;
const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
/** As many as a number holds exactly. */
const RANKED_BYTES = 6;
const NUMBER = /^[ \t]*(-?\d*\.?\d*)([kKMGTPE]?)/;

export const compareValues = (left: KeyValue, right: KeyValue): number =>
  typeof left === 'number' ? left - (right as number) || 0 : compareStrings(left, right as string);

/** A number that orders as the value does, as far as its first bytes tell. */
export function rankOf(value: KeyValue): number {
  if (typeof value === 'number') return value;
  let rank = 0;
  for (let index = 0; index < RANKED_BYTES; index++)
    rank = rank * 256 + (index < value.length ? value.charCodeAt(index) : 0);
  return rank;
}

/** How each ordering letter turns a key's text into what is compared, in the order in which they apply. */
const CONVERSIONS: Readonly<Record<string, (text: ByteString) => KeyValue>> = {
  d: (text) => text.replace(/[^ \tA-Za-z\d]/g, ''),
  i: (text) => text.replace(/[^ -~]/g, ''),
  f: (text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  n: (text) => Number(NUMBER.exec(text)![1]) || 0,
  g: (text) => (Number.isNaN(Number.parseFloat(text)) ? -Infinity : Number.parseFloat(text)),
  h: (text) => {
    const [, digits, unit] = NUMBER.exec(text)!;
    return (Number(digits) || 0) * 1024 ** (unit ? 'KMGTPE'.indexOf(unit.toUpperCase()) + 1 : 0);
  },
  M: (text) => MONTHS.indexOf(text.trimStart().slice(0, 3).toUpperCase()),
  // With its length before it, a run of digits sorts by its value.
  V: (text) => text.replace(/0*(\d+)/g, (_, digits: string) => `\0${String.fromCharCode(digits.length)}${digits}`),
};

/** @param definition As for `-k`. A key without letters of its own takes `globalLetters`. */
export function sortKey(definition: string, globalLetters: string, separator: string | undefined): SortKey {
  const [start, end] = definition.split(',').map((position) => {
    const match = POSITION.exec(position);
    if (match && Number(match[1]) > 0)
      return { field: Number(match[1]) - 1, offset: Number(match[2] ?? 0), letters: match[3] };
    const problem = match ? 'field number is zero' : /^\d/.test(position) ? 'stray character in field spec' : undefined;
    if (problem) throw new Failure(`${problem}: invalid field specification ${curly(definition)}`);
    throw new Failure(`invalid number at field start: invalid count at start of ${curly(position)}`);
  });
  const letters = start.letters + (end?.letters ?? '') || globalLetters;
  const conversions = Object.keys(CONVERSIONS).filter((letter) => letters.includes(letter));
  if (conversions.filter((letter) => 'nghMV'.includes(letter)).length > 1) {
    throw new Failure(`options '-${conversions.sort().join('')}' are incompatible`);
  }
  const fieldEnd = separator === undefined ? endOfBlankField : endOfSeparatedField(separator);
  const fieldStart = (line: ByteString, field: number, skipsBlanks: boolean): number => {
    let position = 0;
    for (let skipped = 0; skipped < field; skipped++) position = fieldEnd(line, position) + (separator?.length ?? 0);
    return skipsBlanks ? afterBlanks(line, position) : position;
  };
  const skipsBlanks = letters.includes('b');
  const keyEnd = (line: ByteString): number =>
    end.offset > 0
      ? fieldStart(line, end.field, skipsBlanks) + end.offset
      : fieldEnd(line, fieldStart(line, end.field, false));
  return {
    direction: letters.includes('r') ? -1 : 1,
    valueIn(line) {
      const from = fieldStart(line, start.field, skipsBlanks) + Math.max(start.offset - 1, 0);
      let value: KeyValue = line.slice(from, end ? keyEnd(line) : undefined);
      for (const letter of conversions) value = CONVERSIONS[letter](value as ByteString);
      return value;
    },
  };
}

const isBlank = (character: string): boolean => character === ' ' || character === '\t';

function afterBlanks(line: ByteString, start: number): number {
  let position = start;
  while (isBlank(line[position])) position++;
  return position;
}

/** Without a separator, the blanks before a field belong to it. */
export function endOfBlankField(line: ByteString, start: number): number {
  let position = afterBlanks(line, start);
  while (position < line.length && !isBlank(line[position])) position++;
  return position;
}

const endOfSeparatedField =
  (separator: string) =>
  (line: ByteString, start: number): number => {
    const position = line.indexOf(separator, start);
    return position < 0 ? line.length : position;
  };
