// Reads what stands for one character: an escape or a bracketed class.
import { type CharacterSet, complementOf, intersectionOf, rangeOf, unionOf } from './CharacterSet.ts';
import { END, type PatternReader } from './PatternReader.ts';
import { namedSet, shorthandSet } from './properties.ts';

const CONTROLS: Readonly<Record<string, number | undefined>> = { a: 7, t: 9, n: 10, f: 12, r: 13, e: 27 };
const HEX_DIGIT = /[\da-fA-F]/;

/** Reads what follows a backslash. A number is a single code point. A missing letter is reported by the caller. */
export function readEscape(reader: PatternReader): CharacterSet | number {
  const letter = reader.readRaw();
  if (letter === END) return 0;
  if (/[dswhvp]/i.test(letter)) {
    const lower = letter.toLowerCase();
    const set = lower === 'p' ? readProperty(reader) : shorthandSet(lower, reader.flags);
    return letter === lower ? set : complementOf(set);
  }
  if (letter === '0') return readOctal(reader);
  if (letter === 'x') return readHexadecimal(reader);
  if (letter === 'u') return readUnicode(reader);
  if (letter === 'c') {
    if (reader.peekRaw() === END) throw reader.error('Illegal control escape sequence');
    return reader.readRaw().codePointAt(0)! ^ 0x40;
  }
  if (!/[a-zA-Z\d]/.test(letter)) return letter.codePointAt(0)!;
  const control = CONTROLS[letter];
  if (control === undefined) throw reader.error('Illegal/unsupported escape sequence');
  return control;
}

function readProperty(reader: PatternReader): CharacterSet {
  const isBraced = reader.accept('{');
  const name = isBraced ? reader.readWhile(/[^}]/) : reader.read();
  if (isBraced && reader.read() !== '}') throw reader.error('Unclosed character family');
  if (isBraced && name === '') throw reader.error('Empty character family');
  const set = namedSet(name, reader.flags);
  if (!set) throw reader.error(`Unknown character property name {${name}}`);
  return set;
}

function readOctal(reader: PatternReader): number {
  const digits = reader.readWhile(/[0-7]/, reader.peek() <= '3' ? 3 : 2);
  if (digits === '') throw reader.errorAhead('Illegal octal escape sequence');
  return Number.parseInt(digits, 8);
}

function readHexDigits(reader: PatternReader, count: number, kind: string): number {
  const digits = reader.readWhile(HEX_DIGIT, count);
  if (digits.length < count) throw reader.errorAhead(`Illegal ${kind} escape sequence`);
  return Number.parseInt(digits, 16);
}

function readHexadecimal(reader: PatternReader): number {
  if (!HEX_DIGIT.test(reader.peekRaw(1)) || !reader.accept('{')) return readHexDigits(reader, 2, 'hexadecimal');
  const code = Number.parseInt(reader.readWhile(HEX_DIGIT), 16);
  if (code > 0x10ffff) throw reader.error('Hexadecimal codepoint is too big');
  if (reader.read() !== '}') throw reader.error('Unclosed hexadecimal escape sequence');
  return code;
}

/** Two escapes that make a surrogate pair are one code point. */
function readUnicode(reader: PatternReader): number {
  const unit = readHexDigits(reader, 4, 'Unicode');
  const afterUnit = reader.position;
  if (reader.accept('\\') && reader.accept('u')) {
    const code = String.fromCharCode(unit, readHexDigits(reader, 4, 'Unicode')).codePointAt(0)!;
    if (code > 0xffff) return code;
  }
  reader.position = afterUnit;
  return unit;
}

/** Reads from just after the opening bracket. */
export function readClass(reader: PatternReader): CharacterSet {
  const isNegated = reader.peekRaw() === '^' && reader.accept('^');
  let earlierOperands: CharacterSet | undefined;
  let operand: CharacterSet | undefined;
  while (!((operand ?? earlierOperands) && reader.accept(']'))) {
    if (reader.peek() === END) throw reader.error('Unclosed character class');
    if (reader.peek() === '&' && reader.peekRaw(1) === '&') {
      reader.position += 2;
      if (operand) earlierOperands = intersectionOf(earlierOperands, operand);
      operand = undefined;
    } else operand = unionOf(operand, reader.accept('[') ? readClass(reader) : readRange(reader));
  }
  const set = operand ? intersectionOf(earlierOperands, operand) : earlierOperands!;
  return isNegated ? complementOf(set) : set;
}

function readRange(reader: PatternReader): CharacterSet {
  const first = readMember(reader);
  if (typeof first !== 'number') return first;
  if (reader.peek() !== '-' || /[[\]]/.test(reader.peekRaw(1))) return rangeOf(first, first, reader.flags);
  reader.read();
  const last = readMember(reader);
  if (typeof last !== 'number' || last < first) throw reader.error('Illegal character range');
  return rangeOf(first, last, reader.flags);
}

function readMember(reader: PatternReader): CharacterSet | number {
  return reader.accept('\\') ? readEscape(reader) : (reader.read().codePointAt(0) ?? 0);
}
