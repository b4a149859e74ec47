// What a simple or qualified name means (JLS 6.5).
import { warnOfStaticViaInstance } from '../check/lint.ts';
import { checkFieldUse } from '../check/variables.ts';
import { checkDeprecated } from '../check/warnings.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, PackageSymbol, VariableSymbol } from '../model/symbols.ts';
import { errorType, isReference, type Type, type TypeVariable } from '../model/types.ts';
import { missingName } from '../parser/Parser.ts';
import { accessDenied, isClassAccessible } from '../scope/access.ts';
import { findField, findMemberClass, findType, findVariable, type Meaning } from '../scope/lookup.ts';
import { cannotFind, notStatic, type Location } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, FieldAccess, Identifier } from '../syntax/tree.ts';
import { namesType } from '../syntax/walk.ts';
import { capture } from '../types/capture.ts';
import { memberType } from '../types/members.ts';
import { attributeExpression } from './expressions.ts';
import { attributeType, typeOfClassName } from './typeTrees.ts';

/** What a name may mean where it stands. */
export const Wanted = { Value: 1, Type: 2, Package: 4 } as const;

type Named = VariableSymbol | ClassSymbol | TypeVariable;

/** Attributes a name, or whatever else stands where a name could. A package has the error type. */
export function attributeName(scope: Scope, tree: Expression, wanted: number): Type {
  switch (tree.kind) {
    case 'Identifier':
      return (tree.type = attributeIdentifier(scope, tree, wanted));
    case 'FieldAccess':
      return (tree.type = attributeSelection(scope, tree, wanted));
    default:
      return namesType(tree) || !(wanted & Wanted.Value)
        ? attributeType(scope, tree)
        : attributeExpression(scope, tree);
  }
}

function attributeIdentifier(scope: Scope, tree: Identifier, wanted: number): Type {
  const { name } = tree;
  if (name === missingName) return errorType;
  const meaning = prefer(wanted & Wanted.Value ? findVariable(scope, name) : undefined, () =>
    wanted & Wanted.Type ? findType(scope, name) : undefined,
  );
  if (wanted & Wanted.Package && (!meaning || meaning.isHidden) && !(meaning?.symbol.kind === 'value'))
    return asPackage(tree, name);
  if (!meaning) return notFound(scope, tree, wanted, scope.currentClass.type);
  tree.site = meaning.site;
  return adopt(scope, tree, meaning, (meaning.site ?? scope.currentClass).type);
}

function prefer(
  first: Meaning<Named> | undefined,
  second: () => Meaning<Named> | undefined,
): Meaning<Named> | undefined {
  return first && !first.isHidden ? first : (second() ?? first);
}

function asPackage(tree: Identifier | FieldAccess, name: string): Type {
  tree.symbol = { kind: 'package', name };
  return errorType;
}

function notFound(scope: Scope, tree: Identifier | FieldAccess, wanted: number, location?: Location): Type {
  report(scope, tree, cannotFind(wanted & Wanted.Value ? 'variable' : 'class', tree.name, location));
  return { kind: 'error', name: tree.name };
}

function attributeSelection(scope: Scope, tree: FieldAccess, wanted: number): Type {
  const { target, name } = tree;
  const forTarget =
    Wanted.Type | (wanted & Wanted.Value) | (wanted & (Wanted.Type | Wanted.Package) ? Wanted.Package : 0);
  const site = attributeName(scope, target, forTarget);
  const owner = 'symbol' in target ? target.symbol : undefined;
  if (name === missingName) return errorType;
  if (owner?.kind === 'package') return selectInPackage(scope, tree, owner, wanted);
  if (!canSelectFrom(scope, tree, site)) return errorType;
  const field = wanted & Wanted.Value ? findField(scope, site, name, target.kind === 'Super') : undefined;
  const meaning = prefer(field, () => (wanted & Wanted.Type ? findMemberClass(scope, site, name) : undefined));
  if (!meaning) return notFound(scope, tree, wanted, locationOf(target));
  const { symbol } = meaning;
  if (symbol.kind === 'value' && namesType(target) && !has(symbol, Flag.Static)) {
    return adopt(scope, tree, { symbol, problem: meaning.problem ?? notStatic(symbol) }, site);
  }
  if (symbol.kind === 'classSymbol' && !namesType(target))
    return report(scope, target, 'unexpected type\nrequired: class,package\nfound:    value');
  return adopt(scope, tree, meaning, site);
}

/** Whether a member can be looked for in the type before the dot. */
export function canSelectFrom(scope: Scope, tree: FieldAccess, site: Type): boolean {
  if (site.kind === 'error') return false;
  if (!isReference(site) || site.kind === 'null') report(scope, tree, message`${site} cannot be dereferenced`);
  else if (site.kind === 'variable' && namesType(tree.target))
    report(scope, tree, 'cannot select from a type variable');
  else if (site.kind === 'class' && site.symbol.header.isMissing) {
    report(scope, tree, message`cannot access ${site.symbol}\nclass file for ${site.symbol.qualifiedName} not found`);
  } else return true;
  return false;
}

/** How "cannot find symbol" describes what stands before the dot. */
export function locationOf(target: Expression): Location | undefined {
  if (target.kind === 'This' || target.kind === 'Super') return undefined;
  if ('symbol' in target && target.symbol?.kind === 'value') return target.symbol;
  return target.type.kind === 'variable' && target.type.captured ? target.type.upperBound : target.type;
}

function selectInPackage(scope: Scope, tree: FieldAccess, owner: PackageSymbol, wanted: number): Type {
  const { compilation } = scope.file;
  const symbol = compilation.findClass(owner.name, tree.name);
  if (symbol)
    return adopt(
      scope,
      tree,
      { symbol, problem: isClassAccessible(scope, symbol) ? undefined : accessDenied(symbol) },
      symbol.erasure,
    );
  if (wanted & Wanted.Package) return asPackage(tree, `${owner.name}.${tree.name}`);
  if (owner.name === 'java' || compilation.hasPackage(owner.name)) return notFound(scope, tree, Wanted.Type, owner);
  return report(scope, tree, `package ${owner.name} does not exist`);
}

function adopt(scope: Scope, tree: Identifier | FieldAccess, { symbol, problem }: Meaning<Named>, site: Type): Type {
  tree.symbol = symbol;
  if (problem) report(scope, tree, problem);
  // A variable that may not be used here still has its type, so that other mistakes in the expression are found.
  if (problem && symbol.kind !== 'value') return errorType;
  if (symbol.kind === 'variable') return symbol;
  checkDeprecated(scope, tree, symbol);
  if (symbol.kind === 'classSymbol') {
    scope.file.compilation.enter.require(symbol);
    return typeOfClassName(symbol, site);
  }
  if (tree.kind === 'Identifier' || namesType(tree.target)) tree.constant = symbol.constant;
  if (symbol.role !== 'field') return capture(symbol.type);
  checkFieldUse(scope, tree, symbol);
  if (tree.kind === 'FieldAccess') warnOfStaticViaInstance(scope, tree, symbol);
  return capture(memberType(site, symbol));
}

/** The declared type of the variable that an expression stands for, without capture. */
export function variableType(tree: Expression): Type {
  if (tree.kind === 'Parenthesized') return variableType(tree.expression);
  if (tree.kind === 'ArrayAccess' && tree.array.type.kind === 'array') return tree.array.type.element;
  if (
    tree.type.kind === 'error' ||
    (tree.kind !== 'Identifier' && tree.kind !== 'FieldAccess') ||
    tree.symbol?.kind !== 'value'
  )
    return tree.type;
  const site = tree.kind === 'FieldAccess' ? tree.target.type : tree.site?.type;
  return site ? memberType(site, tree.symbol) : tree.symbol.type;
}
