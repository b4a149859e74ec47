// The sets that have names: `\d` and its like, and all of `\p{…}`.
import { WHITESPACE } from '../../lang/whitespace.ts';
import { type CharacterSet, setOf } from './CharacterSet.ts';
import { CASE_INSENSITIVE, UNICODE_CHARACTER_CLASS } from './flags.ts';

const { raw } = String;

const UNICODE_GRAPH = raw`\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}\p{Co}`;
const UNICODE_WORD = raw`\p{Alpha}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`;

/** Each POSIX class in ASCII, and under `UNICODE_CHARACTER_CLASS`. */
const POSIX = new Map<string, readonly [string, string]>([
  ['Lower', ['a-z', raw`\p{Lowercase}`]],
  ['Upper', ['A-Z', raw`\p{Uppercase}`]],
  ['ASCII', [raw`\x00-\x7f`, raw`\x00-\x7f`]],
  ['Alpha', ['a-zA-Z', raw`\p{Alpha}`]],
  ['Digit', ['0-9', raw`\p{Nd}`]],
  ['Alnum', ['a-zA-Z0-9', raw`\p{Alpha}\p{Nd}`]],
  ['Punct', [raw`\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e`, raw`\p{P}`]],
  ['Graph', [raw`\x21-\x7e`, UNICODE_GRAPH]],
  ['Print', [raw`\x20-\x7e`, raw`${UNICODE_GRAPH}\p{Zs}`]],
  ['Blank', [raw` \t`, raw`\p{Zs}\t`]],
  ['Cntrl', [raw`\x00-\x1f\x7f`, raw`\p{Cc}`]],
  ['XDigit', ['0-9a-fA-F', raw`\p{Nd}\p{Hex_Digit}`]],
  ['Space', [raw`\t-\r `, raw`\p{White_Space}`]],
]);

const JAVA_PROPERTIES = new Map([
  ['javaLowerCase', raw`\p{Lowercase}`],
  ['javaUpperCase', raw`\p{Uppercase}`],
  ['javaAlphabetic', raw`\p{Alpha}`],
  ['javaIdeographic', raw`\p{Ideographic}`],
  ['javaLetter', raw`\p{L}`],
  ['javaDigit', raw`\p{Nd}`],
  ['javaLetterOrDigit', raw`\p{L}\p{Nd}`],
  ['javaSpaceChar', raw`\p{Z}`],
  ['javaWhitespace', WHITESPACE],
  ['LD', raw`\p{L}\p{Nd}`],
  ['L1', raw`\x00-\xff`],
  ['all', raw`\x00-\u{10ffff}`],
]);

const BLOCKS = new Map([
  ['basiclatin', raw`\x00-\x7f`],
  ['latin1supplement', raw`\x80-\xff`],
  ['combiningdiacriticalmarks', raw`\u0300-\u036f`],
  ['greek', raw`\u0370-\u03ff`],
  ['cyrillic', raw`\u0400-\u04ff`],
  ['hebrew', raw`\u0590-\u05ff`],
  ['arabic', raw`\u0600-\u06ff`],
  ['devanagari', raw`\u0900-\u097f`],
  ['thai', raw`\u0e00-\u0e7f`],
  ['generalpunctuation', raw`\u2000-\u206f`],
  ['hiragana', raw`\u3040-\u309f`],
  ['katakana', raw`\u30a0-\u30ff`],
  ['cjkunifiedideographs', raw`\u4e00-\u9fff`],
  ['hangulsyllables', raw`\uac00-\ud7af`],
]);

const CASED = /^(?:Is|java)?(?:Lower|Upper|L[lut]$)/;

const posix = (name: string, flags: number): string | undefined =>
  POSIX.get(name)?.[flags & UNICODE_CHARACTER_CLASS ? 1 : 0];

/** The set of `\d`, `\s`, `\w`, `\h` or `\v`. */
export function shorthandSet(letter: string, flags: number): CharacterSet {
  if (letter === 'w') return setOf(flags & UNICODE_CHARACTER_CLASS ? UNICODE_WORD : raw`\w`);
  if (letter === 'h') return setOf(raw`\t\p{Zs}\u180e`);
  if (letter === 'v') return setOf(raw`\n-\r\x85\u2028\u2029`);
  return setOf(posix(letter === 'd' ? 'Digit' : 'Space', flags)!);
}

export function namedSet(name: string, flags: number): CharacterSet | undefined {
  const members = membersOf(name, flags);
  if (members === undefined) return undefined;
  if (!(flags & CASE_INSENSITIVE && CASED.test(name))) return setOf(members);
  return setOf(posix(name, flags) ? posix('Alpha', flags)! : raw`\p{Cased}`);
}

function membersOf(name: string, flags: number): string | undefined {
  const [, prefix, rest] = /^(Is|In|\w+=|)(.*)$/s.exec(name)!;
  if (/^(?:In|blk=|block=)$/.test(prefix)) return BLOCKS.get(rest.replace(/[ _-]/g, '').toLowerCase());
  if (prefix === '')
    return posix(name, flags) ?? JAVA_PROPERTIES.get(name) ?? (name.length <= 2 ? ifKnown(name) : undefined);
  const titled = rest.toLowerCase().replace(/(?<=^|_)[a-z]/g, (initial) => initial.toUpperCase());
  return ifKnown(rest) ?? ifKnown(titled) ?? ifKnown(`Script=${titled}`) ?? posix(titled, UNICODE_CHARACTER_CLASS);
}

/** The engine is the only list of Unicode's properties that we have. */
function ifKnown(property: string): string | undefined {
  try {
    return /^[\w=]+$/.test(property) ? new RegExp(`\\p{${property}}`, 'u').source : undefined;
  } catch {
    return undefined;
  }
}
