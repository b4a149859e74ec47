import { primitiveKeywords, words } from '../lexer/tokens.ts';
import type { Expression, FieldAccess, Identifier, PrimitiveTypeTree, TypeParameter } from '../syntax/tree.ts';
import { parseAnnotations } from './modifiers.ts';
import type { Parser } from './Parser.ts';

/** These may name a variable or a method, but not a type. */
const restrictedTypeNames = new Map([
  ['var', 10],
  ['yield', 14],
  ['record', 14],
  ['sealed', 15],
  ['permits', 15],
]);
const startsWithCloser = words('>> >>> >= >>= >>>=');

export function parseType(parser: Parser): Expression {
  return rejectRestrictedName(parser, parseTypeOrVar(parser));
}

export function rejectRestrictedName(parser: Parser, type: Expression): Expression {
  const element = elementOf(type);
  if (element.kind === 'Identifier' && restrictedTypeNames.has(element.name)) {
    parser.erroneous(type.caret, `'${element.name}' is not allowed here`);
  }
  return type;
}

export function elementOf(type: Expression): Expression {
  return type.kind === 'ArrayType' ? elementOf(type.element) : type;
}

export function isVar(type: Expression): boolean {
  return type.kind === 'Identifier' && type.name === 'var';
}

export function parseTypeOrVar(parser: Parser): Expression {
  parseAnnotations(parser);
  if (parser.at('void')) return parsePrimitiveType(parser);
  if (primitiveKeywords.has(parser.token.kind)) return parseBrackets(parser, parsePrimitiveType(parser));
  if (!parser.atName()) return parser.erroneous(parser.token.start, 'illegal start of type');
  return parseBrackets(parser, parseClassType(parser));
}

export function parsePrimitiveType(parser: Parser): PrimitiveTypeTree {
  const { kind, start } = parser.next();
  return parser.node('PrimitiveType', start, start, { name: kind as PrimitiveTypeTree['name'] });
}

export function parseIdentifier(parser: Parser): Identifier {
  const { start } = parser.token;
  return parser.node('Identifier', start, start, { name: parser.name() });
}

/** The name after a dot that has just been read. */
export function parseSelection(parser: Parser, target: Expression, dot: number): FieldAccess {
  return parser.node('FieldAccess', target.start, dot, { target, name: parser.name() });
}

export function parseQualifiedName(parser: Parser): Expression {
  let name: Expression = parseIdentifier(parser);
  while (parser.at('.')) name = parseSelection(parser, name, parser.next().start);
  return name;
}

export function parseClassType(parser: Parser, allowsDiamond = false): Expression {
  let type: Expression = parseIdentifier(parser);
  for (;;) {
    if (parser.at('<')) type = parseParameterized(parser, type, allowsDiamond);
    if (!parser.at('.')) return type;
    const dot = parser.next().start;
    parseAnnotations(parser);
    type = parseSelection(parser, type, dot);
  }
}

function parseParameterized(parser: Parser, base: Expression, allowsDiamond: boolean): Expression {
  const caret = parser.token.start;
  const isDiamond = allowsDiamond && parser.at('>', 1) && parser.skip('<') && parser.skip('>');
  const typeArguments = isDiamond ? [] : parseTypeArguments(parser);
  return parser.node('ParameterizedType', base.start, caret, { base, typeArguments });
}

/** Empty if there is no `<`. */
export function parseTypeArguments(parser: Parser): Expression[] {
  if (!parser.skip('<')) return [];
  const typeArguments = parser.separated(',', parseTypeArgument);
  if (startsWithCloser.has(parser.token.kind)) parser.splitToken();
  else if (!parser.skip('>')) parser.erroneous(parser.token.start, '> expected');
  return typeArguments;
}

function parseTypeArgument(parser: Parser): Expression {
  parseAnnotations(parser);
  const { start } = parser.token;
  if (!parser.skip('?')) return parseType(parser);
  for (const variance of ['extends', 'super'] as const) {
    if (parser.skip(variance)) return parser.node('Wildcard', start, start, { variance, bound: parseType(parser) });
  }
  if (parser.atName()) {
    parser.name();
    parser.report(start, '>, extends, or super expected');
  }
  return parser.node('Wildcard', start, start, { variance: 'unbounded' });
}

/** Wraps a type in an array type for each `[]` that follows. */
export function parseBrackets(parser: Parser, element: Expression): Expression {
  parseAnnotations(parser);
  if (!parser.at('[')) return element;
  const caret = parser.next().start;
  parser.expect(']');
  return parser.node('ArrayType', element.start, caret, { element: parseBrackets(parser, element) });
}

export function parseTypeParameters(parser: Parser): TypeParameter[] {
  if (!parser.skip('<')) return [];
  const parameters = parser.separated(',', parseTypeParameter);
  parser.expect('>');
  return parameters;
}

function parseTypeParameter(parser: Parser): TypeParameter {
  const { start } = parser.token;
  parseAnnotations(parser);
  const name = parseTypeName(parser);
  const bounds = parser.skip('extends') ? parser.separated('&', parseType) : [];
  return parser.node('TypeParameter', start, start, { name, bounds });
}

/** The name that a class or type parameter is declared with. */
export function parseTypeName(parser: Parser): string {
  const { start } = parser.token;
  const name = parser.name();
  const release = restrictedTypeNames.get(name);
  if (release) {
    const reason = `as of release ${release}, '${name}' is a restricted type name and cannot be used for type declarations`;
    parser.report(start, `'${name}' not allowed here\n${reason}`);
  }
  return name;
}
