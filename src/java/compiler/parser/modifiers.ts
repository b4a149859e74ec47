import { words } from '../lexer/tokens.ts';
import { Flag, modifierFlags } from '../model/flags.ts';
import type { Annotation, AnnotationElement, Expression, Modifiers } from '../syntax/tree.ts';
import { parseConditional } from './expressions.ts';
import type { Parser } from './Parser.ts';
import { parseQualifiedName } from './typeTrees.ts';

export const noModifiers: Modifiers = { flags: 0, annotations: [] };

const followsSealed = words('@ public protected private abstract static final strictfp class interface enum');

/** Leaves the `@` of `@interface` for the class declaration. */
export function parseModifiers(parser: Parser): Modifiers {
  let flags = parser.token.isDeprecated ? Flag.Deprecated : 0;
  const annotations: Annotation[] = [];
  for (;;) {
    if (parser.at('@') && !parser.at('interface', 1)) {
      annotations.push(parseAnnotation(parser));
      continue;
    }
    if (parser.skip('error')) {
      parser.next();
      continue;
    }
    const flag = modifierAt(parser);
    if (!flag) return { flags, annotations };
    if (flags & flag) parser.error(parser.token.start, 'repeated modifier');
    flags |= flag;
    for (let tokens = flag === Flag.NonSealed ? 3 : 1; tokens > 0; tokens--) parser.next();
  }
}

function modifierAt(parser: Parser): number | undefined {
  return parser.at('identifier') ? sealingModifierAt(parser, 0) : modifierFlags.get(parser.token.kind);
}

/** `sealed` and `non-sealed` are modifiers only where a class declaration goes on after them. */
export function sealingModifierAt(parser: Parser, distance: number): number | undefined {
  const isNonSealed =
    parser.atWord('non', distance) && parser.at('-', distance + 1) && parser.atWord('sealed', distance + 2);
  if (!isNonSealed && !parser.atWord('sealed', distance)) return undefined;
  const after = distance + (isNonSealed ? 3 : 1);
  if (!followsSealed.has(parser.peek(after).kind) && !sealingModifierAt(parser, after)) return undefined;
  return isNonSealed ? Flag.NonSealed : Flag.Sealed;
}

/** The modifiers of a parameter or a local variable in a header, which may only be `final` and annotations. */
export function parseVariableModifiers(parser: Parser): Modifiers {
  const modifiers = parseModifiers(parser);
  rejectModifiers(parser, modifiers.flags & ~Flag.Final);
  return modifiers;
}

export function rejectModifiers(parser: Parser, flags: number): void {
  const [name] = [...modifierFlags].find(([, flag]) => flags & flag) ?? [];
  if (name) parser.error(parser.token.start, `modifier ${name} not allowed here`);
}

/** Where these annotate a type and not a declaration, the callers drop them: they do not affect what a program does. */
export function parseAnnotations(parser: Parser): Annotation[] {
  const annotations = [];
  while (parser.at('@')) annotations.push(parseAnnotation(parser));
  return annotations;
}

function parseAnnotation(parser: Parser): Annotation {
  const { start } = parser.next();
  const typeTree = parseQualifiedName(parser);
  let elements: AnnotationElement[] = [];
  if (parser.skip('(')) {
    if (!parser.at(')')) elements = parser.separated(',', parseElement);
    parser.expect(')');
  }
  return parser.node('Annotation', start, start, { typeTree, elements });
}

function parseElement(parser: Parser): AnnotationElement {
  const { start } = parser.token;
  const isNamed = parser.atName() && parser.at('=', 1);
  const name = isNamed ? parser.name() : 'value';
  if (isNamed) parser.next();
  return parser.node('AnnotationElement', start, start, { name, value: parseElementValue(parser) });
}

export function parseElementValue(parser: Parser): Expression {
  if (parser.at('@')) return parseAnnotation(parser);
  return parser.at('{') ? parseBracedList(parser, parseElementValue) : parseConditional(parser);
}

/** `{ a, b, }`, as an array. */
export function parseBracedList(
  parser: Parser,
  parseItem: (parser: Parser) => Expression,
  start = parser.token.start,
  elementType?: Expression,
): Expression {
  parser.expect('{');
  const elements: Expression[] = [];
  if (!parser.skip(',') && !parser.at('}')) {
    do elements.push(parseItem(parser));
    while (parser.skip(',') && !parser.at('}'));
  }
  parser.expect('}');
  return parser.node('NewArray', start, start, { elementType, dimensions: [], elements });
}
