import { primitiveKeywords } from '../lexer/tokens.ts';
import type { Expression } from '../syntax/tree.ts';
import { parseCreation } from './creation.ts';
import { parseArguments, parseExpression } from './expressions.ts';
import { parseLambda } from './lambdas.ts';
import { parseLiteral } from './literals.ts';
import { opensGenericReference } from './lookahead.ts';
import type { Parser } from './Parser.ts';
import { parseSwitchExpression } from './switches.ts';
import {
  parseBrackets,
  parseIdentifier,
  parsePrimitiveType,
  parseSelection,
  parseType,
  parseTypeArguments,
} from './typeTrees.ts';

export function parsePrimary(parser: Parser): Expression {
  const { kind, start } = parser.token;
  if (parser.atName()) {
    return parser.at('->', 1) && !parser.isInCaseLabel
      ? parseLambda(parser, false)
      : parseSuffixes(parser, parseName(parser));
  }
  if (primitiveKeywords.has(kind)) return parseSuffixes(parser, parseTypeSuffix(parser, parsePrimitiveType(parser)));
  switch (kind) {
    case 'literal':
      return parseSuffixes(parser, parseLiteral(parser));
    case '<':
    case 'this':
    case 'super':
      return parseSelfReference(parser);
    case 'new':
      return parseSuffixes(parser, parseCreation(parser));
    case 'switch':
      return parseSwitchExpression(parser);
    case 'void': {
      const type = parsePrimitiveType(parser);
      return parser.at('.') ? parseSuffixes(parser, parseTypeSuffix(parser, type)) : illegalStart(parser, start);
    }
    default:
      return illegalStart(parser);
  }
}

function illegalStart(parser: Parser, offset = parser.token.start): Expression {
  return parser.erroneous(offset, 'illegal start of expression');
}

/** A qualified name, and those suffixes that only a name can have. */
function parseName(parser: Parser): Expression {
  let length = 1;
  while (parser.at('.', length) && parser.at('identifier', length + 1)) length += 2;
  if (parser.at('<', length) && opensGenericReference(parser, length)) return parseType(parser);
  let name: Expression = parseIdentifier(parser);
  for (; length > 1; length -= 2) name = parseSelection(parser, name, parser.next().start);
  if (parser.at('[') && parser.at(']', 1)) return parseTypeSuffix(parser, name);
  if (parser.at('.') && parser.at('class', 1)) return parseTypeSuffix(parser, name);
  if (!parser.at('.') || !parser.at('this', 1)) return name;
  const caret = parser.next().start;
  parser.next();
  return parser.node('This', name.start, caret, { qualifier: name });
}

/** In an expression, a type must go on with `.class` or `::`. */
function parseTypeSuffix(parser: Parser, element: Expression): Expression {
  const typeTree = parseBrackets(parser, element);
  const caret = parser.token.start;
  if (parser.at('::')) return typeTree;
  if (!parser.skip('.')) return parser.erroneous(caret, "'.class' expected", [typeTree]);
  if (parser.skip('class')) return parser.node('ClassLiteral', typeTree.start, caret, { typeTree });
  parser.expected('class');
  if (parser.atName()) parser.next();
  return parser.node('Erroneous', typeTree.start, caret, { pieces: [typeTree] });
}

/** `this` or `super`, perhaps called as a constructor with type arguments in front. */
function parseSelfReference(parser: Parser): Expression {
  const { start } = parser.token;
  const typeArguments = parseTypeArguments(parser);
  if (parser.at('super')) return parseSuffixes(parser, parseSuper(parser, start, undefined, typeArguments));
  if (!parser.skip('this')) return illegalStart(parser);
  if (!parser.at('(') && typeArguments.length === 0)
    return parseSuffixes(parser, parser.node('This', start, start, {}));
  const caret = parser.token.start;
  const args = parseArguments(parser);
  return parseSuffixes(parser, parser.node('ConstructorCall', start, caret, { keyword: 'this', typeArguments, args }));
}

function parseSuper(
  parser: Parser,
  start: number,
  qualifier: Expression | undefined,
  typeArguments: Expression[],
): Expression {
  const keywordStart = parser.next().start;
  const caret = parser.token.start;
  if (parser.at('(') || typeArguments.length > 0) {
    const args = parseArguments(parser);
    return parser.node('ConstructorCall', start, caret, { keyword: 'super', outer: qualifier, typeArguments, args });
  }
  const target = parser.node('Super', start, qualifier?.end ?? keywordStart, { qualifier });
  if (parser.at('::')) return target;
  parser.expect('.');
  return parseMember(parser, target, caret, parseTypeArguments(parser));
}

export function parseSuffixes(parser: Parser, primary: Expression): Expression {
  let result =
    primary.kind === 'Identifier' || primary.kind === 'FieldAccess' ? parseCall(parser, primary, []) : primary;
  for (;;) {
    const caret = parser.token.start;
    if (parser.skip('[')) result = parseIndex(parser, result, caret);
    else if (parser.skip('.')) result = parseAfterDot(parser, result, caret);
    else if (parser.skip('::')) result = parseMethodReference(parser, result);
    else break;
  }
  while (parser.at('++') || parser.at('--')) {
    const { kind, start: caret } = parser.next();
    result = parser.node('Unary', result.start, caret, {
      operator: kind as '++' | '--',
      isPostfix: true,
      operand: result,
    });
  }
  return result;
}

function parseIndex(parser: Parser, array: Expression, caret: number): Expression {
  const index = parseExpression(parser);
  parser.expect(']');
  return parser.node('ArrayAccess', array.start, caret, { array, index });
}

function parseAfterDot(parser: Parser, target: Expression, dot: number): Expression {
  const typeArguments = parseTypeArguments(parser);
  if (parser.at('super')) return parseSuper(parser, target.start, target, typeArguments);
  return parser.at('new') ? parseCreation(parser, target) : parseMember(parser, target, dot, typeArguments);
}

function parseMember(parser: Parser, target: Expression, dot: number, typeArguments: Expression[]): Expression {
  return parseCall(parser, parseSelection(parser, target, dot), typeArguments);
}

/** The call of a name, or the name alone if no arguments follow. */
function parseCall(
  parser: Parser,
  callee: Expression & { kind: 'Identifier' | 'FieldAccess' },
  typeArguments: Expression[],
): Expression {
  if (!parser.at('(') && typeArguments.length === 0) return callee;
  const caret = parser.token.start;
  return parser.node('MethodCall', callee.start, caret, { callee, typeArguments, args: parseArguments(parser) });
}

function parseMethodReference(parser: Parser, target: Expression): Expression {
  const typeArguments = parseTypeArguments(parser);
  const name = parser.skip('new') ? 'new' : parser.name();
  return parser.node('MethodReference', target.start, target.start, { target, typeArguments, name });
}
