import { IllegalArgumentException } from '../../lang/exceptions.ts';
import type { Matcher } from './Matcher.ts';

export const isPlainReplacement = (replacement: string): boolean =>
  !replacement.includes('$') && !replacement.includes('\\');

/** Fills in `$1` and `${name}` from the current match. A backslash makes the next character literal. */
export function expandReplacement(replacement: string, match: Matcher): string {
  if (isPlainReplacement(replacement)) return replacement;
  return replacement.replace(/\\.?|\$(?:\d+|\{[a-zA-Z\d]*\}?|.?)/gs, (token) => {
    if (token === '\\') throw new IllegalArgumentException('character to be escaped is missing');
    if (token === '$') throw new IllegalArgumentException('Illegal group reference: group index is missing');
    if (token[0] === '\\') return token[1];
    return token[1] === '{' ? namedGroup(token, match) : numberedGroup(token.slice(1), match);
  });
}

function namedGroup(token: string, match: Matcher): string {
  const name = token.replace(/[${}]/g, '');
  if (name === '') throw new IllegalArgumentException('named capturing group has 0 length name');
  if (!token.endsWith('}')) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
  if (/^\d/.test(name))
    throw new IllegalArgumentException(`capturing group name {${name}} starts with digit character`);
  if (!match.pattern().regex.translation.groupNames.has(name))
    throw new IllegalArgumentException(`No group with name {${name}}`);
  return match.group(name) ?? '';
}

/** The reference is as many digits as still name a group; the rest are text. */
function numberedGroup(digits: string, match: Matcher): string {
  if (!/^\d/.test(digits)) throw new IllegalArgumentException('Illegal group reference');
  let length = digits.length;
  while (length > 1 && Number(digits.slice(0, length)) > match.groupCount()) length--;
  return (match.group(Number(digits.slice(0, length))) ?? '') + digits.slice(length);
}
