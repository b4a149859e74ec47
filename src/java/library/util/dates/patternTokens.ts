export type PatternToken = { readonly literal: string } | { readonly letter: string; readonly count: number };

/** Cuts a date pattern into runs of one letter and literal text. `marks` are single characters with a meaning. */
export function patternTokens(pattern: string, unterminatedQuote: () => Error, marks = ''): PatternToken[] {
  return Array.from(
    pattern.matchAll(/([a-zA-Z])\1*|''(?!')|'((?:[^']|'')*)('?)|./gs),
    ([text, letter, quoted, closing]) => {
      if (letter || marks.includes(text)) return { letter: text[0], count: text.length };
      if (closing === '') throw unterminatedQuote();
      return { literal: (quoted ?? text).replaceAll("''", "'") };
    },
  );
}
