// Where a variable may be read and assigned.
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, FieldAccess, Identifier } from '../syntax/tree.ts';
import { withoutParentheses } from '../syntax/walk.ts';
import { isSubclass } from '../types/supertypes.ts';
import { warnOfRawAssignment } from './warnings.ts';

/** The limits on using a field while its class is being initialised (JLS 8.3.3, 8.9.2). */
export function checkFieldUse(scope: Scope, tree: Identifier | FieldAccess, field: VariableSymbol): void {
  const { initializer, currentClass, currentMethod } = scope;
  const isStatic = has(field, Flag.Static);
  const isEarly = field.declaration && (field.declaration.caret > tree.caret || initializer?.field === field);
  if (
    isEarly &&
    tree.kind === 'Identifier' &&
    scope.assigned !== tree &&
    field.owner === currentClass &&
    initializer?.isStatic === isStatic
  ) {
    report(scope, tree, initializer.field === field ? 'self-reference in initializer' : 'illegal forward reference');
  }
  const buildsInstance = currentMethod?.isConstructor || initializer?.isStatic === false;
  if (
    buildsInstance &&
    isStatic &&
    has(field.owner, Flag.Enum) &&
    isSubclass(currentClass, field.owner) &&
    field.constant === undefined
  ) {
    report(scope, tree, 'illegal reference to static field from initializer');
  }
}

/** Whether an attributed expression is a variable. Flow analysis decides about a final one that may be blank here. */
export function checkAssignable(scope: Scope, expression: Expression): boolean {
  const tree = withoutParentheses(expression);
  if (tree.type.kind === 'error' || tree.kind === 'ArrayAccess') return true;
  if ((tree.kind !== 'Identifier' && tree.kind !== 'FieldAccess') || tree.symbol?.kind !== 'value') {
    report(
      scope,
      tree,
      tree.kind === 'This' ? "cannot assign to 'this'" : 'unexpected type\nrequired: variable\nfound:    value',
    );
    return false;
  }
  const { symbol } = tree;
  if (tree.kind === 'FieldAccess') warnOfRawAssignment(scope, tree, symbol);
  if (symbol.role === 'resource') report(scope, tree, message`auto-closeable resource ${symbol} may not be assigned`);
  else if (has(symbol, Flag.Final) && !mayBeBlank(scope, tree, symbol))
    report(scope, tree, message`cannot assign a value to final variable ${symbol}`);
  return true;
}

function mayBeBlank(
  { currentClass, currentMethod, initializer }: Scope,
  tree: Identifier | FieldAccess,
  variable: VariableSymbol,
): boolean {
  if (variable.declaration?.initializer || variable.owner !== currentClass) return false;
  if (variable.role !== 'field') return true;
  const target = tree.kind === 'FieldAccess' ? withoutParentheses(tree.target) : undefined;
  if (target && (target.kind !== 'This' || target.qualifier)) return false;
  if (!currentMethod) return initializer?.isStatic === has(variable, Flag.Static);
  return currentMethod.isConstructor && !has(currentMethod, Flag.Compact) && !has(variable, Flag.Static);
}
