// `instanceof`, and where its variable is in scope (JLS 6.3.1).
import { validateErasedType } from '../check/typeArguments.ts';
import { message } from '../diagnostics/message.ts';
import { enterLocal } from '../enter/members.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import { booleanType, isReference, type Type } from '../model/types.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, InstanceOf } from '../syntax/tree.ts';
import { isCastable, isUncheckedCast } from '../types/conversions.ts';
import { isErroneous } from '../types/substitution.ts';
import { isSubtype } from '../types/subtyping.ts';
import { attributeExpression } from './expressions.ts';
import { incompatible, notConvertible } from './Target.ts';
import { attributeType, requireReference } from './typeTrees.ts';

export function attributeInstanceOf(scope: Scope, tree: InstanceOf): Type {
  const { expression, typeTree, binding } = tree;
  const found = requireReference(scope, expression, attributeExpression(scope, expression));
  const tested = attributeType(scope, typeTree);
  validateErasedType(scope, typeTree);
  if (binding) enterLocal(scope, binding, 'binding', tested);
  if (!isReference(tested))
    report(scope, typeTree, message`unexpected type\nrequired: class or array\nfound:    ${tested}`);
  else if (isErroneous(found) || isErroneous(tested)) return booleanType;
  else if (binding && isSubtype(found, tested))
    report(scope, tree, message`expression type ${found} is a subtype of pattern type ${tested}`);
  else if (!isCastable(found, tested)) report(scope, expression, incompatible(notConvertible(found, tested)));
  else if (isUncheckedCast(found, tested))
    report(scope, expression, message`${found} cannot be safely cast to ${tested}`);
  return booleanType;
}

/** The pattern variables that have been matched when an attributed condition has the given outcome. */
export function bindingsWhen(condition: Expression | undefined, outcome: boolean): VariableSymbol[] {
  switch (condition?.kind) {
    case 'InstanceOf':
      return outcome && condition.binding ? [condition.binding.symbol] : [];
    case 'Parenthesized':
      return bindingsWhen(condition.expression, outcome);
    case 'Unary':
      return condition.operator === '!' ? bindingsWhen(condition.operand, !outcome) : [];
    case 'Binary':
      if (condition.operator !== (outcome ? '&&' : '||')) return [];
      return [...bindingsWhen(condition.left, outcome), ...bindingsWhen(condition.right, outcome)];
    default:
      return [];
  }
}
