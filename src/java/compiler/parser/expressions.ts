import { words } from '../lexer/tokens.ts';
import type { ArithmeticOperator, BinaryOperator, Expression, UnaryOperator } from '../syntax/tree.ts';
import { parseLambda } from './lambdas.ts';
import { parseLiteral } from './literals.ts';
import { classifyParentheses } from './lookahead.ts';
import { parseBracedList, parseVariableModifiers } from './modifiers.ts';
import type { Parser } from './Parser.ts';
import { parsePrimary, parseSuffixes } from './primaries.ts';
import { parseType } from './typeTrees.ts';

const precedences = new Map(
  ['||', '&&', '|', '^', '&', '== !=', '< > <= >= instanceof', '<< >> >>>', '+ -', '* / %'].flatMap((level, index) =>
    level.split(' ').map((operator) => [operator, index + 1] as const),
  ),
);
const compoundOperators = words('+= -= *= /= %= &= |= ^= <<= >>= >>>=');
const prefixOperators = words('+ - ~ ! ++ --');

export function parseExpression(parser: Parser): Expression {
  const target = parseConditional(parser);
  const { kind, start: caret } = parser.token;
  if (parser.skip('='))
    return parser.node('Assignment', target.start, caret, { target, value: parseExpression(parser) });
  if (!compoundOperators.has(kind)) return target;
  parser.next();
  const operator = kind.slice(0, -1) as ArithmeticOperator;
  return parser.node('CompoundAssignment', target.start, caret, { operator, target, value: parseExpression(parser) });
}

export function parseInitializer(parser: Parser): Expression {
  return parser.at('{') ? parseBracedList(parser, parseInitializer) : parseExpression(parser);
}

export function parseParenthesized(parser: Parser): Expression {
  const { start } = parser.token;
  parser.expect('(');
  const expression = parseExpression(parser);
  parser.expect(')');
  return parser.node('Parenthesized', start, start, { expression });
}

export function parseArguments(parser: Parser): Expression[] {
  if (!parser.skip('(')) {
    parser.erroneous(parser.token.start, "'(' expected");
    return [];
  }
  const args = parser.at(')') ? [] : parser.separated(',', parseExpression);
  parser.expect(')');
  return args;
}

export function parseConditional(parser: Parser): Expression {
  const condition = parseBinary(parser, 1);
  if (!parser.at('?')) return condition;
  const caret = parser.next().start;
  const whenTrue = parseExpression(parser);
  parser.expect(':');
  return parser.node('Conditional', condition.start, caret, {
    condition,
    whenTrue,
    whenFalse: parseConditional(parser),
  });
}

function parseBinary(parser: Parser, minimum: number): Expression {
  let left = parseUnary(parser);
  for (;;) {
    const precedence = precedences.get(parser.token.kind) ?? 0;
    if (precedence < minimum) return left;
    const { kind, start: caret } = parser.next();
    if (kind === 'instanceof') {
      left = parseInstanceOf(parser, left, caret);
    } else {
      const right = parseBinary(parser, precedence + 1);
      left = parser.node('Binary', left.start, caret, { operator: kind as BinaryOperator, left, right });
    }
  }
}

function parseInstanceOf(parser: Parser, expression: Expression, caret: number): Expression {
  const modifiers = parseVariableModifiers(parser);
  const typeTree = parseType(parser);
  const { start } = parser.token;
  const binding = parser.at('identifier')
    ? parser.node('Variable', start, start, { modifiers, name: parser.name() })
    : undefined;
  return parser.node('InstanceOf', expression.start, caret, { expression, typeTree, binding });
}

function parseUnary(parser: Parser): Expression {
  const { kind, start } = parser.token;
  if (prefixOperators.has(kind)) {
    parser.next();
    if (kind === '-' && parser.token.literal?.radix === 10) return parseSuffixes(parser, parseLiteral(parser, start));
    const operand = parseUnary(parser);
    return parser.node('Unary', start, start, { operator: kind as UnaryOperator, isPostfix: false, operand });
  }
  if (kind !== '(') return parsePrimary(parser);
  const use = classifyParentheses(parser);
  if (use === 'grouping') return parseSuffixes(parser, parseParenthesized(parser));
  if (use !== 'cast') return parseLambda(parser, use === 'typedLambda');
  parser.next();
  const typeTrees = parser.separated('&', parseType);
  parser.expect(')');
  return parser.node('Cast', start, start, { typeTrees, expression: parseUnary(parser) });
}
