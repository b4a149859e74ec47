import { words } from '../lexer/tokens.ts';
import type { Block, Expression, ExpressionStatement, Statement } from '../syntax/tree.ts';
import { atClassDeclaration, parseClassDeclaration } from './classes.ts';
import { parseKeywordStatement } from './controlFlow.ts';
import { parseExpression } from './expressions.ts';
import { startsWithType } from './lookahead.ts';
import { noModifiers, parseModifiers, sealingModifierAt } from './modifiers.ts';
import { Resume, type Parser } from './Parser.ts';
import { atYield, parseCases, parseYield } from './switches.ts';
import { parseTypeOrVar } from './typeTrees.ts';
import { parseDeclarators, type VariableHead } from './variables.ts';

const statementEnders = words('} case default eof');
const localModifierStarts = words('@ final abstract strictfp');
const statementExpressions = words('Assignment CompoundAssignment MethodCall ConstructorCall NewObject Erroneous');

export function parseBlock(parser: Parser): Block {
  const { start } = parser.token;
  parser.expect('{');
  const statements = parseStatements(parser);
  while (parser.at('case') || parser.at('default')) {
    parser.erroneous(parser.token.start, `orphaned ${parser.token.kind}`);
    parseCases(parser, 'statement');
  }
  parser.expect('}');
  return parser.node('Block', start, start, { statements });
}

export function parseStatements(parser: Parser): Statement[] {
  const statements: Statement[] = [];
  let resumedAt = -1;
  while (!statementEnders.has(parser.token.kind)) {
    const parsed = parseBlockStatement(parser);
    if (parser.token.start === resumedAt) break;
    if (parser.isStuck) {
      parser.resume(Resume.atStatement);
      resumedAt = parser.token.start;
    }
    statements.push(...parsed);
  }
  return statements;
}

/** The body of an `if`, a loop or a label, which cannot be a declaration. */
export function parseStatement(parser: Parser): Statement {
  const { start, kind } = parser.token;
  if (statementEnders.has(kind)) return asStatement(parser, parser.erroneous(start, 'illegal start of statement'));
  const [statement] = parseBlockStatement(parser);
  if (statement.kind === 'Class') parser.error(statement, 'class, interface or enum declaration not allowed here');
  if (statement.kind === 'Variable') parser.error(statement, 'variable declaration not allowed here');
  return statement;
}

function parseBlockStatement(parser: Parser): Statement[] {
  const { start, kind } = parser.token;
  const statement = parseKeywordStatement(parser) ?? (atYield(parser) ? parseYield(parser) : undefined);
  if (statement) return [statement];
  if (kind === 'identifier' && sealingModifierAt(parser, 0))
    parser.error(start, 'sealed or non-sealed local classes are not allowed');
  else if (!localModifierStarts.has(kind) && !atClassDeclaration(parser)) return parseUnmodifiedStatement(parser);
  const modifiers = parseModifiers(parser);
  if (atClassDeclaration(parser) || (kind !== '@' && kind !== 'final')) {
    const declaration = parseClassDeclaration(parser, start, modifiers);
    return [declaration.kind === 'Class' ? declaration : asStatement(parser, declaration)];
  }
  return parseLocalVariables(parser, { start, modifiers, typeTree: parseTypeOrVar(parser) });
}

function parseUnmodifiedStatement(parser: Parser): Statement[] {
  const { start, kind } = parser.token;
  const isType = startsWithType(parser);
  const first = isType ? parseTypeOrVar(parser) : parseExpression(parser);
  const mayDeclare = isType || kind === 'void';
  if (first.kind === 'Identifier' && parser.skip(':')) {
    return [parser.node('Labeled', start, start, { label: first.name, body: parseStatement(parser) })];
  }
  if (mayDeclare && parser.atName())
    return parseLocalVariables(parser, { start, modifiers: noModifiers, typeTree: first });
  const expression = requireStatementExpression(parser, first);
  parser.expect(';');
  return [asStatement(parser, expression)];
}

function parseLocalVariables(parser: Parser, head: VariableHead): Statement[] {
  const variables = parseDeclarators(parser, head);
  parser.expect(';');
  return variables;
}

export function requireStatementExpression(parser: Parser, expression: Expression): Expression {
  if (isStatementExpression(expression)) return expression;
  parser.error(expression, 'not a statement');
  return parser.node('Erroneous', expression.start, expression.caret, { pieces: [expression] });
}

export function isStatementExpression(expression: Expression): boolean {
  if (expression.kind === 'Unary') return expression.operator === '++' || expression.operator === '--';
  return statementExpressions.has(expression.kind);
}

export function asStatement(parser: Parser, expression: Expression): ExpressionStatement {
  return parser.node('ExpressionStatement', expression.start, expression.start, { expression });
}
