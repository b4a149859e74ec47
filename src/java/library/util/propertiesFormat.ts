// The format of .properties files.
import { IllegalArgumentException } from '../lang/exceptions.ts';

const CONTROLS: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f' };
const LETTERS = Object.fromEntries(Object.entries(CONTROLS).map(([letter, control]) => [control, letter]));
const ENTRY = /^((?:\\.|[^\\=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*(.*)$/s;

/** Joins a line that ends in a backslash with the next, and leaves out comments. */
function* logicalLines(text: string): Generator<string> {
  let joined = '';
  for (const line of text.split(/\r\n?|\n/).map((each) => each.replace(/^[ \t\f]+/, ''))) {
    if (joined === '' && /^[#!]/.test(line)) continue;
    const continues = /\\*$/.exec(line)![0].length % 2 === 1;
    joined += continues ? line.slice(0, -1) : line;
    if (continues) continue;
    if (joined !== '') yield joined;
    joined = '';
  }
  if (joined !== '') yield joined;
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|.)/gs, (_, escape: string) => {
    if (escape === 'u') throw new IllegalArgumentException('Malformed \\uxxxx encoding.');
    return escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : (CONTROLS[escape] ?? escape);
  });
}

export function parseProperties(text: string): [key: string, value: string][] {
  return Array.from(logicalLines(text), (line) => {
    const [, key, value] = ENTRY.exec(line)!;
    return [unescaped(key), unescaped(value)];
  });
}

const escaped = (text: string): string => text.replace(/[\\=:#!\t\n\r\f]/g, (found) => `\\${LETTERS[found] ?? found}`);

export const formatProperty = (key: string, value: string): string =>
  `${escaped(key).replaceAll(' ', '\\ ')}=${escaped(value).replace(/^ /, '\\ ')}\n`;

export const formatComment = (comment: string): string => `#${comment.replace(/(?:\r\n?|\n)(?![#!])/g, '\n#')}\n`;

export const escapeNonAscii = (text: string): string =>
  text.replace(/[^\n -~]/g, (found) => `\\u${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`);
