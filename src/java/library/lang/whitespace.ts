/** `String.trim`: drops control characters and spaces, but no Unicode space. */
export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  while (start < end && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(start, end);
}

/** What `Character.isWhitespace` accepts, as the inside of a character class. No-break spaces are not among them. */
export const WHITESPACE = String.raw`\t-\r\x1c-\x20\u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000`;

const ONE_WHITESPACE = new RegExp(`[${WHITESPACE}]`);

export function isWhitespace(code: number): boolean {
  if (code < 0x1680) return (code >= 0x1c && code <= 0x20) || (code >= 0x09 && code <= 0x0d);
  return code <= 0x3000 && ONE_WHITESPACE.test(String.fromCharCode(code));
}

export function stripLeading(text: string): string {
  let start = 0;
  while (start < text.length && isWhitespace(text.charCodeAt(start))) start++;
  return text.slice(start);
}

export function stripTrailing(text: string): string {
  let end = text.length;
  while (end > 0 && isWhitespace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

export const strip = (text: string): string => stripTrailing(stripLeading(text));
