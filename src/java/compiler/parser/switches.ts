import { primitiveKeywords, words } from '../lexer/tokens.ts';
import type { Expression, Statement, SwitchCase } from '../syntax/tree.ts';
import { parseExpression, parseParenthesized } from './expressions.ts';
import type { Parser } from './Parser.ts';
import { parseStatement, parseStatements } from './statements.ts';
import { parseType } from './typeTrees.ts';

type SwitchUse = 'statement' | 'expression';

const yieldValueStarts = new Set([
  ...primitiveKeywords,
  ...words('+ - ! ~ literal identifier _ enum assert new switch this super void ;'),
]);

export function parseSwitchStatement(parser: Parser, start: number): Statement {
  return parser.node('Switch', start, start, parseSwitchBody(parser, 'statement'));
}

export function parseSwitchExpression(parser: Parser): Expression {
  const { start } = parser.next();
  return parser.node('SwitchExpression', start, start, parseSwitchBody(parser, 'expression'));
}

function parseSwitchBody(parser: Parser, use: SwitchUse): { selector: Expression; cases: SwitchCase[] } {
  const selector = parseParenthesized(parser);
  parser.expect('{');
  const cases = parseCases(parser, use);
  parser.expect('}');
  return { selector, cases };
}

export function parseCases(parser: Parser, use: SwitchUse): SwitchCase[] {
  const cases = [];
  while (!parser.at('}') && !parser.at('eof')) {
    const { kind, start } = parser.next();
    if (kind !== 'case' && kind !== 'default') {
      parser.erroneous(start, "case, default, or '}' expected");
      continue;
    }
    const labels = kind === 'case' ? parser.separated(',', parseLabel) : [];
    const isArrow = parser.skip('->');
    if (!isArrow && !parser.skip(':')) parser.expected(': or ->');
    const statements = isArrow ? [parseArrowBody(parser, use)] : parseStatements(parser);
    cases.push(parser.node('SwitchCase', start, start, { labels, isArrow, statements }));
  }
  return cases;
}

function parseLabel(parser: Parser): Expression {
  const { start } = parser.token;
  if (parser.atName() && parser.atName(1)) {
    parser.error(
      start,
      'patterns in switch statements are a preview feature and are disabled by default.\n(use --enable-preview to enable patterns in switch statements)',
    );
    const pieces = [parseType(parser)];
    parser.name();
    return parser.node('Erroneous', start, start, { pieces });
  }
  parser.isInCaseLabel = true;
  const label = parseExpression(parser);
  parser.isInCaseLabel = false;
  return label;
}

function parseArrowBody(parser: Parser, use: SwitchUse): Statement {
  if (use === 'expression' && !parser.at('{') && !parser.at('throw'))
    return parseYieldValue(parser, parser.token.start);
  const body = parseStatement(parser);
  if (body.kind !== 'ExpressionStatement' && body.kind !== 'Block' && body.kind !== 'Throw') {
    parser.error(body, 'unexpected statement in case, expected is an expression, a block or a throw statement');
  }
  return body;
}

/** `yield` is a keyword only where the statement could not be about a variable or method of that name. */
export function atYield(parser: Parser): boolean {
  if (!parser.atWord('yield')) return false;
  const { kind } = parser.peek(1);
  if (kind === '++' || kind === '--') return !parser.at(';', 2);
  if (kind !== '(') return yieldValueStarts.has(kind);
  return !parser.at(')', 2) || parser.at('->', 3);
}

export function parseYield(parser: Parser): Statement {
  return parseYieldValue(parser, parser.next().start);
}

function parseYieldValue(parser: Parser, start: number): Statement {
  const value = parseExpression(parser);
  parser.expect(';');
  return parser.node('Yield', start, start, { value });
}
