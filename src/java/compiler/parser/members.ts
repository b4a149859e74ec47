import { Flag, has, modifierNames } from '../model/flags.ts';
import { constructorName } from '../model/symbols.ts';
import type {
  ClassDeclaration,
  Declaration,
  Expression,
  MethodDeclaration,
  Modifiers,
  TypeParameter,
} from '../syntax/tree.ts';
import { atClassDeclaration, parseClassDeclaration } from './classes.ts';
import { parseAnnotations, parseElementValue, parseModifiers } from './modifiers.ts';
import { Resume, type Parser } from './Parser.ts';
import { parseBlock } from './statements.ts';
import { parseBrackets, parseQualifiedName, parseType, parseTypeParameters } from './typeTrees.ts';
import { parseDeclarators, parseDeclaredName, parseParameters, type DeclaredName } from './variables.ts';

export type MemberOwner = Pick<ClassDeclaration, 'name' | 'form'>;

interface MemberHead {
  readonly start: number;
  readonly modifiers: Modifiers;
  readonly typeParameters: readonly TypeParameter[];
}

const isInterface = ({ form }: MemberOwner): boolean => form === 'interface' || form === 'annotation';

/** One member, or several fields, after which the parser is again at a place where a member can begin. */
export function parseMember(parser: Parser, owner: MemberOwner): Declaration[] {
  const members = parser.skip(';') ? [] : parseDeclaration(parser, owner);
  if (parser.isStuck) parser.resume(Resume.atMember);
  return members;
}

function parseDeclaration(parser: Parser, owner: MemberOwner): Declaration[] {
  const { start } = parser.token;
  const written = parseModifiers(parser);
  if (atClassDeclaration(parser)) {
    const declaration = parseClassDeclaration(parser, start, written);
    return declaration.kind === 'Class' ? [declaration] : [];
  }
  if (parser.at('{') && modifierNames(written.flags & ~Flag.Static).length === 0 && written.annotations.length === 0) {
    return [parseInitializerBlock(parser, owner, start, has(written, Flag.Static))];
  }
  const typeParameters = parseTypeParameters(parser);
  const modifiers = { ...written, annotations: [...written.annotations, ...parseAnnotations(parser)] };
  return parseTypedMember(parser, owner, { start, modifiers, typeParameters });
}

function parseInitializerBlock(parser: Parser, owner: MemberOwner, start: number, isStatic: boolean): Declaration {
  if (isInterface(owner)) parser.error(parser.token.start, 'initializers not allowed in interfaces');
  else if (owner.form === 'record' && !isStatic)
    parser.error(parser.token.start, 'instance initializers not allowed in records');
  return parser.node('Initializer', start, start, { isStatic, body: parseBlock(parser) });
}

function parseTypedMember(parser: Parser, owner: MemberOwner, head: MemberHead): Declaration[] {
  const isVoid = parser.at('void');
  const typeTree = parseType(parser);
  if (
    typeTree.kind === 'Identifier' &&
    !isInterface(owner) &&
    (parser.at('(') || (owner.form === 'record' && parser.at('{')))
  ) {
    if (typeTree.name !== owner.name) parser.error(typeTree, 'invalid method declaration; return type required');
    return [parseMethod(parser, head, { name: constructorName, caret: typeTree.caret })];
  }
  const declared = parseDeclaredName(parser);
  if (parser.at('(')) return [parseMethod(parser, head, declared, typeTree)];
  if (isVoid || head.typeParameters.length > 0) {
    parser.erroneous(parser.token.start, "'(' expected");
    return [];
  }
  const fields = parseDeclarators(parser, { ...head, typeTree, needsInitializer: isInterface(owner) }, declared);
  parser.expect(';');
  if (owner.form !== 'record' || has(head.modifiers, Flag.Static)) return fields;
  parser.erroneous(
    declared.caret,
    'field declaration must be static\n(consider replacing field with record component)',
  );
  return [];
}

function parseMethod(
  parser: Parser,
  head: MemberHead,
  { name, caret }: DeclaredName,
  writtenType?: Expression,
): MethodDeclaration {
  const isCompact = parser.at('{');
  const modifiers = isCompact ? { ...head.modifiers, flags: head.modifiers.flags | Flag.Compact } : head.modifiers;
  const parameters = isCompact ? [] : parseParameters(parser, 'method');
  const returnType = writtenType && parseBrackets(parser, writtenType);
  const thrown = parser.skip('throws') ? parser.separated(',', parseThrownType) : [];
  const defaultValue = parser.skip('default') ? parseElementValue(parser) : undefined;
  const body = hasBody(parser) ? parseBlock(parser) : undefined;
  const { start, typeParameters } = head;
  return parser.node('Method', start, caret, {
    modifiers,
    typeParameters,
    returnType,
    name,
    parameters,
    thrown,
    body,
    defaultValue,
  });
}

function parseThrownType(parser: Parser): Expression {
  parseAnnotations(parser);
  return parseQualifiedName(parser);
}

function hasBody(parser: Parser): boolean {
  if (parser.at('{')) return true;
  parser.expect(';');
  if (!parser.isStuck) return false;
  parser.resume(Resume.atBody);
  return parser.at('{');
}
