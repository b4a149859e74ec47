import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import type { Scope } from '../scope/Scope.ts';
import type { Expression } from '../syntax/tree.ts';
import { childrenOf } from '../syntax/walk.ts';
import { convertConstant } from './constants.ts';
import { attributeExpression } from './expressions.ts';

const constantKinds = new Set([
  'Literal',
  'Identifier',
  'FieldAccess',
  'Parenthesized',
  'Unary',
  'Binary',
  'Conditional',
  'Cast',
  'PrimitiveType',
]);

/** Arranges for a field's constant value to be worked out when it is first used, which may be before its turn. */
export function evaluateLazily(scope: Scope, field: VariableSymbol): void {
  const initializer = field.declaration?.initializer;
  if (!initializer || !has(field, Flag.Final)) return;
  field.evaluate = () => {
    if (!looksConstant(initializer)) return undefined;
    // Errors are dropped here: they are reported when the field's turn comes.
    scope.file.compilation.holding([], () => attributeExpression(scope, initializer));
    return convertConstant(initializer.constant, field.type);
  };
}

/** Attributing such an expression declares nothing, so it can be done twice. */
function looksConstant(expression: Expression): boolean {
  const pending = [expression];
  for (const node of pending) {
    if (!constantKinds.has(node.kind)) return false;
    pending.push(...(childrenOf(node) as Expression[]));
  }
  return true;
}
