import { type ByteString, toByteString } from './byteStrings.ts';

export const CONTROL_ESCAPES: Readonly<Record<string, string | undefined>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const HEXADECIMAL = String.raw`x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U000[\da-fA-F]{5}`;

/** The dialects differ in how they write octal, in which marks they unescape, and in whether `\c` ends the output. */
const ESCAPES = {
  echo: new RegExp(String.raw`\\(0[0-7]{0,3}|${HEXADECIMAL}|[abeEfnrtv\\]|c.*)`, 'gs'),
  /** For printf's `%b`. */
  argument: new RegExp(String.raw`\\(0?[0-7]{1,3}|${HEXADECIMAL}|[abeEfnrtv\\]|c.*)`, 'gs'),
  /** For `$'...'` and printf's format. */
  quote: new RegExp(String.raw`\\([0-7]{1,3}|${HEXADECIMAL}|[abeEfnrtv\\'"?])`, 'g'),
};

export function decodeEscapes(text: string, dialect: keyof typeof ESCAPES): { bytes: ByteString; stopped: boolean } {
  let stopped = false;
  const bytes = toByteString(text).replace(ESCAPES[dialect], (_, escape: string) => {
    stopped = escape.startsWith('c');
    return stopped ? '' : decodeEscape(escape);
  });
  return { bytes, stopped };
}

/** @param escape What follows the backslash. */
export function decodeEscape(escape: string): ByteString {
  if (/^[0-7]/.test(escape)) return String.fromCharCode(Number.parseInt(escape, 8) & 0xff);
  if (escape.length === 1) return CONTROL_ESCAPES[escape] ?? escape;
  const code = Number.parseInt(escape.slice(1), 16);
  return escape.startsWith('x') ? String.fromCharCode(code) : toByteString(String.fromCodePoint(code));
}
