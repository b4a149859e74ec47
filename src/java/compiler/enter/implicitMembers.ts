// The members that the language declares for a class.
import { accessFlags, Flag, has } from '../model/flags.ts';
import { objectType, stringType } from '../model/library.ts';
import { constructorName, MethodSymbol, type ClassSymbol } from '../model/symbols.ts';
import { arrayOf, booleanType, intType, type Type } from '../model/types.ts';
import { makeNode } from '../parser/Parser.ts';
import { report } from '../scope/Scope.ts';
import type { MethodDeclaration } from '../syntax/tree.ts';
import { erasure } from '../types/erasure.ts';
import { areSame } from '../types/subtyping.ts';
import { enterField } from './members.ts';
import type { SourceClass } from './SourceClass.ts';

export function addEnumMethods(source: SourceClass): void {
  const { erasure: enumType } = source.symbol;
  addMethod(source, 'values', Flag.Static, [], arrayOf(enumType));
  addMethod(source, 'valueOf', Flag.Static, [stringType], enumType);
}

export function enterComponents(source: SourceClass): void {
  for (const component of source.declaration.components) {
    if (objectType.symbol.methods(component.name).some(({ type }) => type.parameters.length === 0)) {
      report(source.bodyScope, component, `illegal record component name ${component.name}`);
    }
    enterField(source, component, Flag.Private | Flag.Final | Flag.Implicit);
  }
}

export function addRecordMethods(source: SourceClass): void {
  addMethod(source, 'toString', Flag.Final, [], stringType);
  addMethod(source, 'hashCode', Flag.Final, [], intType);
  addMethod(source, 'equals', Flag.Final, [objectType], booleanType);
  for (const { name, symbol } of source.declaration.components) addMethod(source, name, 0, [], symbol.type);
}

/** Adds a public method, unless the author has declared it. */
function addMethod(source: SourceClass, name: string, flags: number, parameters: Type[], returnType: Type): void {
  if (source.methods(name).some(({ type }) => areSame(type.parameters, parameters))) return;
  const type = { typeParameters: [], parameters, returnType, thrown: [] };
  source.add(new MethodSymbol(name, flags | Flag.Public | Flag.Implicit, type, source.symbol));
}

/** The constructor of a record that takes exactly its components. */
export function canonicalConstructor(record: ClassSymbol): MethodSymbol | undefined {
  const components = record.declaration!.components.map(({ symbol }) => erasure(symbol.type));
  return record.methods(constructorName).find(({ type }) => areSame(type.parameters.map(erasure), components));
}

export function implicitConstructor({ symbol, declaration }: SourceClass): MethodDeclaration | undefined {
  const isRecord = has(symbol, Flag.Record);
  const isDeclared = isRecord ? canonicalConstructor(symbol) : symbol.methods(constructorName)[0];
  if (isDeclared || symbol.isInterface || !declaration.name) return undefined;
  const access = has(symbol, Flag.Enum) ? Flag.Private : symbol.flags & accessFlags;
  const { caret } = declaration;
  const span = { start: caret, end: caret, caret };
  return makeNode('Method', span, {
    modifiers: { flags: access | Flag.Implicit | (isRecord ? Flag.Compact : 0), annotations: [] },
    typeParameters: [],
    name: constructorName,
    parameters: [],
    thrown: [],
    body: makeNode('Block', span, { statements: [] }),
  });
}
