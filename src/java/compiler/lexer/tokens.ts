import type { Constant } from '../model/types.ts';
import type { Literal } from '../syntax/tree.ts';

export interface Token {
  /** A keyword or an operator is its own kind; the others are `identifier`, `literal`, `error` and `eof`. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  /** The name of an identifier. */
  readonly name: string;
  readonly literal?: LiteralToken;
  /** The documentation comment before the token has a `@deprecated` tag. */
  readonly isDeprecated: boolean;
}

export interface LiteralToken {
  readonly kind: Literal['literalKind'];
  /** An integer is a bigint here, because its range depends on a minus sign that only the parser sees. */
  readonly value: Constant | null;
  readonly radix?: number;
  /** Why a floating-point number cannot be represented. */
  readonly problem?: string;
}

export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const primitiveKeywords = words('boolean byte short char int long float double');

export const keywords: ReadonlySet<string> = new Set([
  ...primitiveKeywords,
  ...words(`
    abstract assert break case catch class const continue default do else enum extends final finally for goto if
    implements import instanceof interface native new package private protected public return static strictfp super
    switch synchronized this throw throws transient try void volatile while _`),
]);

export const operators = words(`
  ( ) { } [ ] ; , . ... @ :: = > < ! ~ ? : -> == >= <= != && || ++ -- + - * / & | ^ % << >> >>>
  += -= *= /= &= |= ^= %= <<= >>= >>>=`);

export const wordLiterals: ReadonlyMap<string, LiteralToken> = new Map([
  ['true', { kind: 'boolean', value: true }],
  ['false', { kind: 'boolean', value: false }],
  ['null', { kind: 'null', value: null }],
]);
