// `this`, `super`, and the enclosing instances that code uses without naming them.
import type { Place } from '../diagnostics/Log.ts';
import { message } from '../diagnostics/message.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import { errorType, type Type } from '../model/types.ts';
import { searchOutward, type Barrier } from '../scope/lookup.ts';
import { beforeSuper, notStatic } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Super, This } from '../syntax/tree.ts';
import { isSubclass } from '../types/supertypes.ts';
import { attributeType } from './typeTrees.ts';

interface Instance {
  readonly symbol: ClassSymbol;
  readonly barrier: Barrier;
}

function findInstance(scope: Scope, matches: (symbol: ClassSymbol) => boolean): Instance | undefined {
  return searchOutward(scope, (symbol, barrier) => (matches(symbol) ? { symbol, barrier } : undefined));
}

function isAvailable(scope: Scope, place: Place, { barrier }: Instance, keyword: 'this' | 'super'): boolean {
  if (barrier) report(scope, place, barrier === 'static' ? notStatic(keyword) : beforeSuper(keyword));
  return !barrier;
}

function qualifyingClass(scope: Scope, { qualifier }: This | Super): ClassSymbol | undefined {
  if (!qualifier) return scope.currentClass;
  const type = attributeType(scope, qualifier);
  if (type.kind === 'variable') report(scope, qualifier.end, 'cannot select from a type variable');
  return type.kind === 'class' ? type.symbol : undefined;
}

function requireInstance(scope: Scope, tree: This | Super, named: ClassSymbol): boolean {
  const instance = findInstance(scope, (symbol) => symbol === named);
  if (!instance) report(scope, tree, message`not an enclosing class: ${named}`);
  return instance !== undefined && isAvailable(scope, tree, instance, tree.kind === 'This' ? 'this' : 'super');
}

export function attributeThis(scope: Scope, tree: This): Type {
  const named = qualifyingClass(scope, tree);
  return named && requireInstance(scope, tree, named) ? named.type : errorType;
}

export function attributeSuper(scope: Scope, tree: Super): Type {
  const named = qualifyingClass(scope, tree);
  if (!named) return errorType;
  const superinterface = scope.currentClass.header.interfaces.find(({ symbol }) => symbol === named);
  tree.site = superinterface ? scope.currentClass : named;
  if (!requireInstance(scope, tree, tree.site)) return errorType;
  if (superinterface) return superinterface;
  if (named.isInterface) return report(scope, tree, message`cannot find symbol\nsymbol: variable super`);
  return hasBrokenSuperclass(scope, named) ? errorType : named.header.superclass!;
}

export function hasBrokenSuperclass(scope: Scope, { internalName }: ClassSymbol): boolean {
  const source = scope.file.compilation.sourceClasses.get(internalName);
  return source !== undefined && (source.hasBrokenSuperclass || source.isCyclic);
}

/** Checks that an instance of `inner` can be made here without naming its enclosing instance (JLS 15.9.2). */
export function requireOuterInstance(scope: Scope, place: Place, inner: ClassSymbol, isSuperCall = false): void {
  const { hasOuterInstance, enclosingClass, nesting } = inner.header;
  if (!hasOuterInstance) return;
  const encloses = (symbol: ClassSymbol): boolean => (nesting === 'member' ? isSubclass(symbol, enclosingClass!) : symbol === enclosingClass);
  const instance = findInstance(scope, (symbol) => encloses(symbol) && !(isSuperCall && symbol === scope.currentClass));
  if (!instance) report(scope, place, message`an enclosing instance that contains ${inner.qualifiedName} is required`);
  else if (isSuperCall && instance.barrier) report(scope, place, message`no enclosing instance of type ${enclosingClass!} is in scope`);
  else isAvailable(scope, place, instance, 'this');
}
