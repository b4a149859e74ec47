// The first step of entering: a symbol for each class, so that all can be found by name.
import { kindName } from '../diagnostics/render.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, Nesting } from '../model/symbols.ts';
import { enclosingClasses } from '../scope/access.ts';
import { alreadyDefined } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { ClassDeclaration } from '../syntax/tree.ts';
import { classFlags } from './modifiers.ts';
import { SourceClass } from './SourceClass.ts';

/** Undefined if the class is a duplicate, which is not compiled any further. */
export function declareTopLevelClass(scope: Scope, declaration: ClassDeclaration): SourceClass | undefined {
  const { file } = scope;
  const { name, modifiers } = declaration;
  const internalName = file.internalName(name);
  const source = newClass(scope, declaration, internalName, 'top');
  if (
    has(modifiers, Flag.Public) &&
    !file.compilation.options.allowsAnyFileName &&
    file.source.fileName !== `${name}.java`
  ) {
    const kind = declaration.form === 'annotation' ? 'interface' : kindName(source.symbol);
    report(scope, declaration, `${kind} ${name} is public, should be declared in a file named ${name}.java`);
  }
  if (!file.compilation.sourceClasses.has(internalName)) return register(source);
  report(scope, declaration, `duplicate class: ${source.symbol.qualifiedName}`);
  return undefined;
}

/** A local or anonymous class is named after the class around it, with the first number that is free. */
export function declareLocalClass(scope: Scope, declaration: ClassDeclaration): SourceClass {
  const nameFor = (number: number): string => `${scope.currentClass.internalName}$${number}${declaration.name}`;
  let number = 1;
  while (scope.file.compilation.sourceClasses.has(nameFor(number))) number++;
  checkDiffersFromEnclosing(scope, declaration);
  return register(newClass(scope, declaration, nameFor(number), declaration.name ? 'local' : 'anonymous'));
}

function newClass(scope: Scope, declaration: ClassDeclaration, internalName: string, nesting: Nesting): SourceClass {
  return new SourceClass(scope, declaration, internalName, nesting, classFlags(scope, declaration, nesting));
}

function register(source: SourceClass): SourceClass {
  const { symbol, declaration, bodyScope: scope } = source;
  scope.file.compilation.sourceClasses.set(symbol.internalName, source);
  for (const member of declaration.members) {
    if (member.kind !== 'Class') continue;
    const nested = newClass(scope, member, `${symbol.internalName}$${member.name}`, 'member');
    if (symbol.header.memberClasses.has(member.name)) {
      report(scope, member, alreadyDefined(symbol.header.memberClasses.get(member.name)!, symbol));
    } else if (checkDiffersFromEnclosing(scope, member)) {
      symbol.header.memberClasses.set(member.name, nested.symbol);
      source.memberClasses.push(register(nested));
    }
  }
  return source;
}

function checkDiffersFromEnclosing(scope: Scope, declaration: ClassDeclaration): boolean {
  const namesake = enclosingClasses(scope.currentClass).find(({ name }) => name !== '' && name === declaration.name);
  if (namesake) report(scope, declaration, alreadyDefined(namesake, homeOf(namesake)));
  return !namesake;
}

function homeOf({ header, packageName }: ClassSymbol): ClassSymbol | string {
  return header.enclosingClass ?? `package ${packageName || 'unnamed package'}`;
}
