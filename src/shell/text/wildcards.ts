import { escapeRegExp, POSIX_CLASSES } from './regularExpressions.ts';

const BRACKETS = String.raw`\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]`;
const ELEMENT = new RegExp(String.raw`\\.|\*+|(?!\[[!^]?\](?![^\]]*\]))${BRACKETS}|.`, 'gsu');
const MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gsu;

export const escapeWildcards = (text: string): string => text.replace(/[*?[\]\\!^-]/g, '\\$&');

export const unescapeWildcards = (pattern: string): string => pattern.replace(/\\(.)/gs, '$1');

export const hasWildcards = (pattern: string): boolean => /[*?]|\[.+\]/s.test(pattern.replace(/\\./gs, '_'));

/** A shell pattern as the source of a regular expression for the flags `su`. */
export function wildcardSource(pattern: string): string {
  return pattern.replace(ELEMENT, (element) => {
    if (element.startsWith('*')) return '.*';
    if (element === '?') return '.';
    return element.length > 2 && element.startsWith('[')
      ? setSource(element)
      : escapeRegExp(unescapeWildcards(element));
  });
}

/** Matches the texts that the pattern matches whole. */
export function wildcardExpression(pattern: string, { ignoreCase = false } = {}): RegExp {
  return new RegExp(`^${wildcardSource(pattern)}$`, ignoreCase ? 'isu' : 'su');
}

function setSource(brackets: string): string {
  const negated = /^\[[!^]/.test(brackets);
  const member = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;
  const members = brackets.slice(negated ? 2 : 1, -1).replace(MEMBER, (_, name?: string, from = '', to = from) => {
    if (name) return POSIX_CLASSES.get(name) ?? '';
    return from.codePointAt(0) <= to.codePointAt(0) ? `${member(from)}-${member(to)}` : '';
  });
  return `[${negated ? '^' : ''}${members}]`;
}
