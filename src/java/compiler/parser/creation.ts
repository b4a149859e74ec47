import { primitiveKeywords } from '../lexer/tokens.ts';
import type { Expression } from '../syntax/tree.ts';
import { parseAnonymousClass } from './classes.ts';
import { parseArguments, parseExpression, parseInitializer } from './expressions.ts';
import { parseAnnotations, parseBracedList } from './modifiers.ts';
import type { Parser } from './Parser.ts';
import { parseBrackets, parseClassType, parsePrimitiveType, parseTypeArguments } from './typeTrees.ts';

/** Everything that begins with `new`. */
export function parseCreation(parser: Parser, outer?: Expression): Expression {
  const caret = parser.next().start;
  const typeArguments = parseTypeArguments(parser);
  parseAnnotations(parser);
  if (primitiveKeywords.has(parser.token.kind)) return parseArrayCreation(parser, caret, parsePrimitiveType(parser));
  const typeTree = parseClassType(parser, true);
  if (parser.at('[') || parser.at('@')) {
    const creation = parseArrayCreation(parser, caret, typeTree);
    if (typeTree.kind !== 'ParameterizedType' || typeTree.typeArguments.length > 0) return creation;
    return parser.erroneous(typeTree.caret, "cannot create array with '<>'", [creation]);
  }
  if (!parser.at('(')) return parser.erroneous(parser.token.start, "'(' or '[' expected", [typeTree]);
  const args = parseArguments(parser);
  const body = parser.at('{') ? parseAnonymousClass(parser) : undefined;
  return parser.node('NewObject', outer?.start ?? caret, caret, { outer, typeArguments, typeTree, args, body });
}

function parseArrayCreation(parser: Parser, start: number, base: Expression): Expression {
  parseAnnotations(parser);
  parser.expect('[');
  if (parser.skip(']')) {
    const elementType = parseBrackets(parser, base);
    if (parser.at('{')) return parseBracedList(parser, parseInitializer, start, elementType);
    return parser.erroneous(parser.token.start, 'array dimension missing', [elementType]);
  }
  const dimensions = [];
  do {
    dimensions.push(parseExpression(parser));
    parser.expect(']');
  } while (parser.at('[') && !parser.at(']', 1) && parser.skip('['));
  const elementType = parseBrackets(parser, base);
  if (!parser.at('{')) return parser.node('NewArray', start, start, { elementType, dimensions });
  const brace = parser.token.start;
  const pieces = [parseBracedList(parser, parseInitializer, start, elementType)];
  return parser.erroneous(brace, 'array creation with both dimension expression and initialization is illegal', pieces);
}
