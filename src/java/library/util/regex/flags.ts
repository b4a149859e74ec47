export const UNIX_LINES = 0x01;
export const CASE_INSENSITIVE = 0x02;
export const COMMENTS = 0x04;
export const MULTILINE = 0x08;
export const LITERAL = 0x10;
export const DOTALL = 0x20;
export const UNICODE_CASE = 0x40;
export const CANON_EQ = 0x80;
export const UNICODE_CHARACTER_CLASS = 0x100;

/** The letters of `(?i)` and its like. */
export const INLINE_FLAGS: Readonly<Record<string, number | undefined>> = {
  d: UNIX_LINES,
  i: CASE_INSENSITIVE,
  x: COMMENTS,
  m: MULTILINE,
  s: DOTALL,
  u: UNICODE_CASE,
  c: CANON_EQ,
  U: UNICODE_CHARACTER_CLASS | UNICODE_CASE,
};
