import type { Expression, VariableDeclaration } from '../syntax/tree.ts';
import { parseExpression } from './expressions.ts';
import { noModifiers } from './modifiers.ts';
import { missingName, type Parser } from './Parser.ts';
import { parseBlock } from './statements.ts';
import { isVar } from './typeTrees.ts';
import { parseParameters } from './variables.ts';

export function parseLambda(parser: Parser, isTyped: boolean): Expression {
  const { start } = parser.token;
  const parameters = isTyped ? parseTypedParameters(parser) : parseNames(parser);
  parser.expect('->');
  const body = parser.at('{') ? parseBlock(parser) : parseExpression(parser);
  return parser.node('Lambda', start, start, { parameters, body });
}

function parseNames(parser: Parser): VariableDeclaration[] {
  if (!parser.skip('(')) return [parseName(parser)];
  const parameters = parser.separated(',', parseName);
  parser.expect(')');
  return parameters;
}

function parseName(parser: Parser): VariableDeclaration {
  const { start } = parser.token;
  return parser.node('Variable', start, start, { modifiers: noModifiers, name: parser.name() });
}

function parseTypedParameters(parser: Parser): VariableDeclaration[] {
  const { start } = parser.token;
  const parameters = parseParameters(parser, 'lambda');
  const styles = new Set(parameters.map(styleOf));
  if (styles.size > 1) {
    const [one, other] = ["'var'", 'implicitly-typed', 'explicitly-typed'].filter((style) => styles.has(style));
    parser.error(start, `invalid lambda parameter declaration\n(cannot mix ${one} and ${other} parameters)`);
  }
  return parameters.map((parameter) =>
    isVar(parameter.typeTree!) ? { ...parameter, typeTree: undefined } : parameter,
  );
}

function styleOf({ name, typeTree }: VariableDeclaration): string {
  if (name === missingName) return 'implicitly-typed';
  return isVar(typeTree!) ? "'var'" : 'explicitly-typed';
}
