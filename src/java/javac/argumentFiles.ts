const WORD = /#.*|(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** The arguments in an `@file` of the JDK's tools: words that quotes can group, and `#` comments. */
export const argumentsIn = (text: string): string[] =>
  (text.match(WORD) ?? []).filter((word) => !word.startsWith('#')).map((word) => word.replace(QUOTED, '$1$2'));
