import type { LiteralToken } from '../lexer/tokens.ts';
import type { Expression } from '../syntax/tree.ts';
import type { Parser } from './Parser.ts';

/** @param minusAt Where the minus sign is, if one belongs to the literal. */
export function parseLiteral(parser: Parser, minusAt?: number): Expression {
  const literal = parser.token.literal!;
  const start = minusAt ?? parser.token.start;
  const value =
    typeof literal.value === 'bigint' ? integerValue(literal, literal.value, minusAt !== undefined) : literal.value;
  const problem = literal.problem ?? (value === undefined ? 'integer number too large' : undefined);
  if (problem) parser.error(parser.token.start, problem);
  parser.next();
  if (problem || value === undefined) return parser.node('Erroneous', start, start, { pieces: [] });
  return parser.node('Literal', start, start, { literalKind: literal.kind, value });
}

function integerValue(
  { kind, radix }: LiteralToken,
  magnitude: bigint,
  isNegative: boolean,
): number | bigint | undefined {
  const bits = kind === 'long' ? 64 : 32;
  const value = isNegative ? -magnitude : magnitude;
  // Only a decimal literal has to fit with its sign; the others spell out the bits.
  const fits = value === (radix === 10 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  if (!fits) return undefined;
  return kind === 'long' ? BigInt.asIntN(bits, value) : Number(BigInt.asIntN(bits, value));
}
