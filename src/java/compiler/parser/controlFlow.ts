import type { Catch, Expression, ExpressionStatement, Statement, VariableDeclaration } from '../syntax/tree.ts';
import { parseExpression, parseParenthesized } from './expressions.ts';
import { startsWithType } from './lookahead.ts';
import { noModifiers, parseVariableModifiers } from './modifiers.ts';
import type { Parser } from './Parser.ts';
import { asStatement, parseBlock, parseStatement, requireStatementExpression } from './statements.ts';
import { parseSwitchStatement } from './switches.ts';
import { parseType, parseTypeOrVar } from './typeTrees.ts';
import { parseDeclarator, parseDeclarators, parseDeclaredName, type VariableHead } from './variables.ts';

/** Each is called after its keyword has been read. */
const statementParsers = new Map<string, (parser: Parser, start: number) => Statement>([
  [';', (parser, start) => parser.node('Empty', start, start, {})],
  ['if', parseIf],
  ['for', parseFor],
  [
    'while',
    (parser, start) =>
      parser.node('While', start, start, { condition: parseParenthesized(parser), body: parseStatement(parser) }),
  ],
  ['do', parseDoWhile],
  ['try', parseTry],
  ['switch', parseSwitchStatement],
  [
    'synchronized',
    (parser, start) =>
      parser.node('Synchronized', start, start, { lock: parseParenthesized(parser), body: parseBlock(parser) }),
  ],
  [
    'return',
    (parser, start) =>
      parser.node(
        'Return',
        start,
        start,
        terminated(parser, { value: parser.at(';') ? undefined : parseExpression(parser) }),
      ),
  ],
  [
    'throw',
    (parser, start) => parser.node('Throw', start, start, terminated(parser, { exception: parseExpression(parser) })),
  ],
  ['break', (parser, start) => parser.node('Break', start, start, parseJumpLabel(parser))],
  ['continue', (parser, start) => parser.node('Continue', start, start, parseJumpLabel(parser))],
  ['assert', parseAssert],
  ['else', (parser, start) => orphan(parser, start, parseStatement(parser), "'else' without 'if'")],
  ['finally', (parser, start) => orphan(parser, start, parseStatement(parser), "'finally' without 'try'")],
  ['catch', (parser, start) => orphan(parser, start, parseCatch(parser, start).body, "'catch' without 'try'")],
]);

/** Undefined if the statement at the cursor is not one that its first token identifies. */
export function parseKeywordStatement(parser: Parser): Statement | undefined {
  if (parser.at('{')) return parseBlock(parser);
  return statementParsers.get(parser.token.kind)?.(parser, parser.next().start);
}

function terminated<Fields>(parser: Parser, fields: Fields): Fields {
  parser.expect(';');
  return fields;
}

function orphan(parser: Parser, start: number, body: Statement, text: string): Statement {
  parser.erroneous(start, text);
  return body;
}

function parseJumpLabel(parser: Parser): { label?: string } {
  return terminated(parser, { label: parser.atName() ? parser.name() : undefined });
}

function parseIf(parser: Parser, start: number): Statement {
  const condition = parseParenthesized(parser);
  const whenTrue = parseStatement(parser);
  const whenFalse = parser.skip('else') ? parseStatement(parser) : undefined;
  return parser.node('If', start, start, { condition, whenTrue, whenFalse });
}

function parseDoWhile(parser: Parser, start: number): Statement {
  const body = parseStatement(parser);
  parser.expect('while');
  return parser.node('DoWhile', start, start, terminated(parser, { body, condition: parseParenthesized(parser) }));
}

function parseAssert(parser: Parser, start: number): Statement {
  const condition = parseExpression(parser);
  const detail = parser.skip(':') ? parseExpression(parser) : undefined;
  return parser.node('Assert', start, start, terminated(parser, { condition, detail }));
}

function parseFor(parser: Parser, start: number): Statement {
  parser.expect('(');
  const initializers = parser.at(';') ? [] : parseForInitializers(parser);
  const [variable] = initializers;
  if (initializers.length === 1 && variable.kind === 'Variable' && !variable.initializer && parser.skip(':')) {
    const iterable = parseExpression(parser);
    parser.expect(')');
    return parser.node('ForEach', start, start, { variable, iterable, body: parseStatement(parser) });
  }
  parser.expect(';');
  const condition = parser.at(';') ? undefined : parseExpression(parser);
  parser.expect(';');
  const updates = parser.at(')') ? [] : parseExpressionStatements(parser, parseExpression(parser));
  parser.expect(')');
  return parser.node('For', start, start, { initializers, condition, updates, body: parseStatement(parser) });
}

function parseForInitializers(parser: Parser): Statement[] {
  const { start } = parser.token;
  const first = parseHeadOrExpression(parser);
  if (!('kind' in first)) return parseDeclarators(parser, first);
  if (
    !parser.at(':') ||
    !['Identifier', 'FieldAccess', 'PrimitiveType', 'ArrayType', 'ParameterizedType'].includes(first.kind)
  ) {
    return parseExpressionStatements(parser, first);
  }
  parser.error(start, 'bad initializer for for-loop');
  return [parser.node('Variable', start, start, { modifiers: noModifiers, name: '' })];
}

/** In the header of a `for` or a `try`: the beginning of a variable's declaration, or else an expression. */
function parseHeadOrExpression(parser: Parser): VariableHead | Expression {
  const { start } = parser.token;
  if (parser.at('final') || parser.at('@'))
    return { start, modifiers: parseVariableModifiers(parser), typeTree: parseTypeOrVar(parser) };
  if (!startsWithType(parser)) return parseExpression(parser);
  const typeTree = parseTypeOrVar(parser);
  return parser.atName() ? { start, modifiers: noModifiers, typeTree } : typeTree;
}

function parseExpressionStatements(parser: Parser, first: Expression): ExpressionStatement[] {
  const statements = [asStatement(parser, requireStatementExpression(parser, first))];
  while (parser.skip(','))
    statements.push(asStatement(parser, requireStatementExpression(parser, parseExpression(parser))));
  return statements;
}

function parseTry(parser: Parser, start: number): Statement {
  const resources = [];
  if (parser.skip('(')) {
    do resources.push(parseResource(parser));
    while (parser.skip(';') && !parser.at(')'));
    parser.expect(')');
  }
  const body = parseBlock(parser);
  const catches = [];
  while (parser.at('catch')) catches.push(parseCatch(parser, parser.next().start));
  const finalizer = parser.skip('finally') ? parseBlock(parser) : undefined;
  if (resources.length === 0 && catches.length === 0 && !finalizer) {
    parser.error(start, "'try' without 'catch', 'finally' or resource declarations");
  }
  return parser.node('Try', start, start, { resources, body, catches, finalizer });
}

function parseResource(parser: Parser): VariableDeclaration | Expression {
  const first = parseHeadOrExpression(parser);
  if (!('kind' in first))
    return parseDeclarator(parser, { ...first, needsInitializer: true }, parseDeclaredName(parser));
  if (!['Identifier', 'FieldAccess', 'This'].includes(first.kind)) {
    parser.error(
      first,
      'the try-with-resources resource must either be a variable declaration or an expression denoting a reference to a final or effectively final variable',
    );
  }
  return first;
}

function parseCatch(parser: Parser, start: number): Catch {
  parser.expect('(');
  const parameterStart = parser.token.start;
  const modifiers = parseVariableModifiers(parser);
  const typeTrees = parser.separated('|', parseType);
  const { name, caret } = parseDeclaredName(parser);
  const parameter = parser.node('Variable', parameterStart, caret, { modifiers, name });
  parser.expect(')');
  return parser.node('Catch', start, start, { typeTrees, parameter, body: parseBlock(parser) });
}
