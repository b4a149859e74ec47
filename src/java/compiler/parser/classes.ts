import { words } from '../lexer/tokens.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassDeclaration, Declaration, Erroneous, Modifiers } from '../syntax/tree.ts';
import { parseEnumBody } from './enums.ts';
import { parseMember, type MemberOwner } from './members.ts';
import { noModifiers } from './modifiers.ts';
import { Resume, type Parser } from './Parser.ts';
import { parseQualifiedName, parseType, parseTypeName, parseTypeParameters } from './typeTrees.ts';
import { parseParameters } from './variables.ts';

const classKeywords = words('class interface enum');

export function atClassDeclaration(parser: Parser): boolean {
  if (parser.at('@')) return parser.at('interface', 1);
  return (
    classKeywords.has(parser.token.kind) ||
    (parser.atWord('record') && parser.at('identifier', 1) && (parser.at('(', 2) || parser.at('<', 2)))
  );
}

export function parseClassDeclaration(
  parser: Parser,
  start: number,
  modifiers: Modifiers,
): ClassDeclaration | Erroneous {
  if (!atClassDeclaration(parser)) return missingClass(parser);
  const isAnnotation = parser.skip('@');
  const { start: caret, name: keyword } = parser.next();
  const form = isAnnotation ? 'annotation' : (keyword as ClassDeclaration['form']);
  const nameStart = parser.token.start;
  const name = parseTypeName(parser);
  const typeParametersStart = parser.token.start;
  const typeParameters = parseTypeParameters(parser);
  if (form === 'enum' && typeParameters.length > 0) parser.erroneous(typeParametersStart, 'enums cannot be generic');
  const components = form === 'record' ? parseParameters(parser, 'record') : [];
  const superclass = form === 'class' && parser.skip('extends') ? parseType(parser) : undefined;
  const interfaces = parser.skip(keyword === 'interface' ? 'extends' : 'implements')
    ? parser.separated(',', parseType)
    : [];
  const permitted = form !== 'enum' && form !== 'record' ? parsePermits(parser, modifiers, keyword) : [];
  const members = form === 'enum' ? parseEnumBody(parser, name) : parseClassBody(parser, { name, form });
  const header = { form, modifiers, name, nameStart, typeParameters, components, superclass, interfaces, permitted };
  return parser.node('Class', start, caret, { ...header, members });
}

function missingClass(parser: Parser): Erroneous {
  const { start } = parser.token;
  if (parser.atWord('record')) return parser.erroneous(start, 'record header expected');
  if (parser.atName()) {
    parser.name();
    parser.markStuck();
  }
  return parser.erroneous(start, 'class, interface, enum, or record expected');
}

function parsePermits(parser: Parser, modifiers: Modifiers, keyword: string): ClassDeclaration['permitted'] {
  if (!parser.atWord('permits')) return [];
  const { start } = parser.next();
  if (!has(modifiers, Flag.Sealed)) parser.error(start, `invalid permits clause\n(${keyword} is not sealed)`);
  return parser.separated(',', parseQualifiedName);
}

export function parseAnonymousClass(parser: Parser): ClassDeclaration {
  const { start } = parser.token;
  const members = parseClassBody(parser, { name: '', form: 'class' });
  return parser.node('Class', start, start, {
    form: 'class',
    modifiers: noModifiers,
    name: '',
    nameStart: start,
    typeParameters: [],
    components: [],
    interfaces: [],
    permitted: [],
    members,
  });
}

function parseClassBody(parser: Parser, owner: MemberOwner): Declaration[] {
  const members: Declaration[] = [];
  parser.expect('{');
  if (parser.isStuck) {
    parser.resume(Resume.atBody);
    if (!parser.skip('{')) return members;
  }
  while (!parser.at('}') && !parser.at('eof')) members.push(...parseMember(parser, owner));
  parser.expect('}');
  return members;
}
