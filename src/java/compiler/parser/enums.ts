import { words } from '../lexer/tokens.ts';
import { Flag } from '../model/flags.ts';
import type { Declaration, Identifier, VariableDeclaration } from '../syntax/tree.ts';
import { parseAnonymousClass } from './classes.ts';
import { parseArguments } from './expressions.ts';
import { parseMember } from './members.ts';
import { parseAnnotations } from './modifiers.ts';
import { makeNode, Resume, type Parser } from './Parser.ts';

const followsConstantName = words('( { , ;');
const couldBeEither = words('identifier _ @ <');

export function parseEnumBody(parser: Parser, name: string): Declaration[] {
  const members: Declaration[] = [];
  parser.expect('{');
  let constantsEnded = parser.skip(',') && parser.skip(';');
  let isMisordered = false;
  while (!parser.at('}') && !parser.at('eof')) {
    if (parser.skip(';')) {
      constantsEnded = true;
      continue;
    }
    const isConstant = atConstant(parser, name) ?? !constantsEnded;
    if (isConstant === constantsEnded && !isMisordered) {
      parser.report(parser.token.start, isConstant ? 'enum constant not expected here' : 'enum constant expected here');
      isMisordered = true;
    }
    if (!isConstant) {
      members.push(...parseMember(parser, { name, form: 'enum' }));
      continue;
    }
    members.push(parseConstant(parser, name));
    if (parser.isStuck) {
      parser.resume(Resume.atMember);
    } else if (!parser.at('}') && !parser.at(';') && !parser.at('eof') && !parser.skip(',')) {
      parser.expected("',', '}', or ';'");
    }
  }
  parser.expect('}');
  return members;
}

/** Undefined where only the position in the body can tell a constant from another member. */
function atConstant(parser: Parser, enumName: string): boolean | undefined {
  if (parser.atWord(enumName) && parser.at('(', 1)) return false;
  if (parser.at('identifier') && followsConstantName.has(parser.peek(1).kind)) return true;
  return couldBeEither.has(parser.token.kind) ? undefined : false;
}

function parseConstant(parser: Parser, enumName: string): VariableDeclaration {
  const { start, isDeprecated } = parser.token;
  const flags = Flag.Public | Flag.Static | Flag.Final | Flag.Enum | (isDeprecated ? Flag.Deprecated : 0);
  const modifiers = { flags, annotations: parseAnnotations(parser) };
  const caret = parser.token.start;
  const name = parser.name();
  const creationCaret = parser.at('(') ? parser.token.start : caret;
  const args = parser.at('(') ? parseArguments(parser) : [];
  const body = parser.at('{') ? parseAnonymousClass(parser) : undefined;
  const impliedType = (): Identifier => makeNode('Identifier', { start: caret, end: caret, caret }, { name: enumName });
  const initializer = parser.node('NewObject', caret, body ? caret : creationCaret, {
    typeTree: impliedType(),
    typeArguments: [],
    args,
    body,
  });
  return parser.node('Variable', start, caret, { modifiers, typeTree: impliedType(), name, initializer });
}
