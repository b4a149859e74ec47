import { memoize } from '../memoize.ts';
import { LAST_MATCH_END } from './anchors.ts';
import { LITERAL } from './flags.ts';
import { translate, type Translation } from './translate.ts';

/** Where a match must lie: anywhere from the start, right at it, or from it to the end. */
export type Anchoring = 'find' | 'lookingAt' | 'matches';

export interface Search {
  readonly text: string;
  readonly start: number;
  readonly anchoring: Anchoring;
  readonly lastMatchEnd: number;
}

/** A Java pattern as JavaScript regular expressions, each made when first needed. */
export class Regex {
  readonly translation: Translation;
  /** Whether matching depends on where the last match ended, as with `\G`. */
  readonly isChained: boolean;
  readonly #plain: Partial<Record<Anchoring, RegExp>> = {};
  readonly #locating: Partial<Record<Anchoring, RegExp>> = {};

  constructor(pattern: string, flags: number) {
    this.translation = translate(flags & LITERAL ? quote(pattern) : pattern, flags);
    this.isChained = this.translation.source.includes(LAST_MATCH_END);
  }

  /** The expression for a search that starts at the beginning of a text. */
  native(anchoring: Anchoring): RegExp {
    const expression = (this.#plain[anchoring] ??= this.#build(anchoring, '', 0));
    expression.lastIndex = 0;
    return expression;
  }

  /** The positions of groups slow every match down, so they are worked out only on request. */
  run({ text, start, anchoring, lastMatchEnd }: Search, locatesGroups = false): RegExpExecArray | null {
    let expression: RegExp;
    if (this.isChained) expression = this.#build(anchoring, 'd', Array.from(text.slice(0, lastMatchEnd)).length);
    else if (locatesGroups) expression = this.#locating[anchoring] ??= this.#build(anchoring, 'd', 0);
    else expression = this.native(anchoring);
    expression.lastIndex = start;
    return expression.exec(text);
  }

  #build(anchoring: Anchoring, extraFlags: string, codePointsMatched: number): RegExp {
    const source = this.translation.source.replaceAll(LAST_MATCH_END, `(?<=^[^]{${codePointsMatched}})`);
    const flags = `u${anchoring === 'find' ? 'g' : 'y'}${this.translation.needsIgnoreCase ? 'i' : ''}${extraFlags}`;
    return new RegExp(anchoring === 'matches' ? `(?:${source})$` : source, flags);
  }
}

export const quote = (text: string): string => `\\Q${text.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`;

const compilersByFlags: ((pattern: string) => Regex)[] = [];

export function regexFor(pattern: string, flags = 0): Regex {
  return (compilersByFlags[flags] ??= compilerFor(flags))(pattern);
}

const compilerFor = (flags: number): ((pattern: string) => Regex) => memoize((pattern) => new Regex(pattern, flags));
