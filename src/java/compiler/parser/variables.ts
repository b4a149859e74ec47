import { Flag, has, modifierNames } from '../model/flags.ts';
import type { Expression, Modifiers, VariableDeclaration } from '../syntax/tree.ts';
import { parseInitializer } from './expressions.ts';
import { parseModifiers, parseVariableModifiers } from './modifiers.ts';
import { missingName, type Parser } from './Parser.ts';
import { elementOf, isVar, parseBrackets, parseType, parseTypeOrVar, rejectRestrictedName } from './typeTrees.ts';

/** What the variables of one declaration share. */
export interface VariableHead {
  readonly start: number;
  readonly modifiers: Modifiers;
  readonly typeTree: Expression;
  readonly needsInitializer?: boolean;
}

export interface DeclaredName {
  readonly name: string;
  readonly caret: number;
}

export function parseDeclaredName(parser: Parser): DeclaredName {
  return { caret: parser.token.start, name: parser.name() };
}

/** `a = 1, b[]`, after the type and the first name. */
export function parseDeclarators(
  parser: Parser,
  head: VariableHead,
  first = parseDeclaredName(parser),
): VariableDeclaration[] {
  const variables = [parseDeclarator(parser, head, first)];
  while (parser.skip(',')) {
    const declared = parseDeclaredName(parser);
    variables.push(parseDeclarator(parser, head, declared));
    if (isVar(head.typeTree)) parser.report(head.typeTree.start, "'var' is not allowed in a compound declaration");
  }
  return variables;
}

export function parseDeclarator(
  parser: Parser,
  head: VariableHead,
  { name, caret }: DeclaredName,
): VariableDeclaration {
  const { start, modifiers } = head;
  const typeTree = parseBrackets(parser, head.typeTree);
  const initializer = parser.skip('=') ? parseInitializer(parser) : undefined;
  if (!initializer && head.needsInitializer) parser.erroneous(parser.token.start, '= expected');
  if (!isVar(elementOf(typeTree))) rejectRestrictedName(parser, typeTree);
  else if (!isVar(typeTree)) parser.report(typeTree.start, "'var' is not allowed as an element type of an array");
  return parser.node('Variable', start, caret, {
    modifiers,
    typeTree: isVar(typeTree) ? undefined : typeTree,
    name,
    initializer,
  });
}

type ParameterOwner = 'method' | 'lambda' | 'record';

export function parseParameters(parser: Parser, owner: ParameterOwner): VariableDeclaration[] {
  const parameters: VariableDeclaration[] = [];
  parser.expect('(');
  if (!parser.at(')')) {
    do {
      const previous = parameters.at(-1);
      if (previous && has(previous.modifiers, Flag.Varargs))
        parser.error(previous, 'varargs parameter must be the last parameter');
      const parameter = parseParameter(parser, owner, !previous);
      if (parameter) parameters.push(parameter);
    } while (parser.skip(','));
  }
  if (!parser.skip(')')) parser.expected("',', ')', or '['");
  return parameters;
}

/** Undefined for a receiver parameter, which declares nothing. */
function parseParameter(parser: Parser, owner: ParameterOwner, isFirst: boolean): VariableDeclaration | undefined {
  const { start } = parser.token;
  let modifiers = owner === 'record' ? parseModifiers(parser) : parseVariableModifiers(parser);
  if (owner === 'record' && modifierNames(modifiers.flags).length > 0)
    parser.error(start, 'record components cannot have modifiers');
  let typeTree = owner === 'lambda' ? parseTypeOrVar(parser) : parseType(parser);
  if (parser.at('...')) {
    modifiers = { ...modifiers, flags: modifiers.flags | Flag.Varargs };
    typeTree = parser.node('ArrayType', typeTree.start, parser.next().start, { element: typeTree });
  }
  if (owner === 'method' && isFirst && skipReceiver(parser)) return undefined;
  const caret = parser.token.start;
  const name = owner === 'lambda' && !parser.atName() ? missingName : parser.name();
  if (parser.at('[') && has(modifiers, Flag.Varargs)) {
    parser.error(parser.token.start, 'legacy array notation not allowed on variable-arity parameter');
  }
  return parser.node('Variable', start, caret, { modifiers, typeTree: parseBrackets(parser, typeTree), name });
}

function skipReceiver(parser: Parser): boolean {
  let distance = 0;
  while (parser.at('identifier', distance) && parser.at('.', distance + 1)) distance += 2;
  if (!parser.at('this', distance) && distance === 0) return false;
  const isReceiver = parser.at('this', distance);
  for (; distance > 0; distance--) parser.next();
  if (isReceiver) parser.next();
  else parser.name();
  if (!isReceiver) parser.error(parser.token.start, 'wrong receiver parameter name');
  return true;
}
