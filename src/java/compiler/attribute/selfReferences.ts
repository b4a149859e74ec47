// `this`, `super`, and the enclosing instances that code uses without naming them.
import type { Place } from '../diagnostics/Log.ts';
import { message } from '../diagnostics/message.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import { errorType, type Type } from '../model/types.ts';
import { searchOutward, type Barrier } from '../scope/lookup.ts';
import { beforeSuper, cannotFind, notStatic } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, Super, This } from '../syntax/tree.ts';
import { isSubclass } from '../types/supertypes.ts';
import { attributeType } from './typeTrees.ts';

interface Instance {
  readonly symbol: ClassSymbol;
  readonly barrier: Barrier;
}

function findInstance(scope: Scope, matches: (symbol: ClassSymbol) => boolean): Instance | undefined {
  return searchOutward(scope, (symbol, barrier) => (matches(symbol) ? { symbol, barrier } : undefined));
}

function checkAvailable(scope: Scope, place: Place, { barrier }: Instance, keyword: 'this' | 'super'): void {
  if (barrier) report(scope, place, barrier === 'static' ? notStatic(keyword) : beforeSuper(keyword));
}

/** Undefined if the qualifier is no class. */
function qualifyingClass(scope: Scope, qualifier: Expression): ClassSymbol | undefined {
  const type = attributeType(scope, qualifier);
  if (type.kind === 'variable') report(scope, qualifier.end, 'cannot select from a type variable');
  return type.kind === 'class' ? type.symbol : undefined;
}

export function attributeThis(scope: Scope, tree: This): Type {
  const named = tree.qualifier ? qualifyingClass(scope, tree.qualifier) : scope.currentClass;
  if (!named) return errorType;
  const instance = findInstance(scope, (symbol) => symbol === named);
  if (!instance) return report(scope, tree, message`not an enclosing class: ${named}`);
  checkAvailable(scope, tree, instance, 'this');
  return named.type;
}

export function attributeSuper(scope: Scope, tree: Super): Type {
  const named = tree.qualifier && qualifyingClass(scope, tree.qualifier);
  if (tree.qualifier && !named) return errorType;
  const superinterface = scope.currentClass.header.interfaces.find(({ symbol }) => symbol === named);
  // For javac, `super` is a variable of each class that has a superclass, so one without sees that of the class around it.
  const hasSuper = (symbol: ClassSymbol): boolean => !symbol.isInterface && !symbol.header.hasBrokenSuperclass;
  const instance = findInstance(
    scope,
    (symbol) => superinterface !== undefined || (hasSuper(symbol) && symbol === (named ?? symbol)),
  );
  if (!instance) {
    return report(
      scope,
      tree,
      named ? message`not an enclosing class: ${named}` : cannotFind('variable', 'super', scope.currentClass.type),
    );
  }
  checkAvailable(scope, tree, instance, 'super');
  tree.site = instance.symbol;
  return superinterface ?? instance.symbol.header.superclass!;
}

/** Checks that an instance of `inner` can be made here without naming its enclosing instance (JLS 15.9.2). */
export function requireOuterInstance(scope: Scope, place: Place, inner: ClassSymbol, isSuperCall = false): void {
  const { hasOuterInstance, enclosingClass, nesting } = inner.header;
  if (!hasOuterInstance) return;
  const encloses = (symbol: ClassSymbol): boolean =>
    nesting === 'member' ? isSubclass(symbol, enclosingClass!) : symbol === enclosingClass;
  const instance = findInstance(scope, (symbol) => encloses(symbol) && !(isSuperCall && symbol === scope.currentClass));
  if (!instance) report(scope, place, message`an enclosing instance that contains ${inner.qualifiedName} is required`);
  else if (isSuperCall && instance.barrier)
    report(scope, place, message`no enclosing instance of type ${enclosingClass!} is in scope`);
  else checkAvailable(scope, place, instance, 'this');
}
