// Java's line ends and word boundaries, which are not JavaScript's.
import { DOTALL, MULTILINE, UNIX_LINES } from './flags.ts';

const { raw } = String;

/** Stands for `\G` until the position of the last match is known. */
export const LAST_MATCH_END = '\0';

const lineEnds = (flags: number): string => (flags & UNIX_LINES ? raw`\n` : raw`\n\r\x85\u2028\u2029`);
const notWithinCrLf = (flags: number): string => (flags & UNIX_LINES ? '' : raw`(?<!\r(?=\n))`);

export const anyCharacter = (flags: number): string => (flags & DOTALL ? '[^]' : `[^${lineEnds(flags)}]`);

export function lineStart(flags: number): string {
  return flags & MULTILINE ? `(?<![^${lineEnds(flags)}])(?!$)${notWithinCrLf(flags)}` : '^';
}

export function lineEnd(flags: number): string {
  if (flags & MULTILINE) return `(?![^${lineEnds(flags)}])${notWithinCrLf(flags)}`;
  return flags & UNIX_LINES ? raw`(?=\n?$)` : raw`(?=$|\r\n$|[${lineEnds(flags)}]$)${notWithinCrLf(flags)}`;
}

const WORD = raw`[_\p{L}\p{Nd}\p{Mn}]`;

/** The source for a backslash and this letter, if they match no character. */
export function escapedAnchor(letter: string, flags: number): string | undefined {
  switch (letter) {
    case 'A':
      return '^';
    case 'z':
      return '$';
    case 'Z':
      return lineEnd(flags & ~MULTILINE);
    case 'G':
      return LAST_MATCH_END;
    case 'b':
      return `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`;
    case 'B':
      return `(?!${escapedAnchor('b', flags)})`;
    default:
      return undefined;
  }
}
