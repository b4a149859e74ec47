import { checkAssignable } from '../check/variables.ts';
import { message } from '../diagnostics/message.ts';
import { objectType, stringType } from '../model/library.ts';
import { booleanType, errorType, isReference, voidType, type Constant, type Type } from '../model/types.ts';
import { report, warn, withLocals, type Scope } from '../scope/Scope.ts';
import type { Assignment, Binary, BinaryOperator, CompoundAssignment, Expression, Unary } from '../syntax/tree.ts';
import { isIntegral, isNumeric, primitiveOf, promoted } from '../types/boxing.ts';
import { capture } from '../types/capture.ts';
import { isCastable } from '../types/conversions.ts';
import { isErroneous } from '../types/substitution.ts';
import { bindingsWhen } from './patterns.ts';
import { constantText, convertConstant, foldBinary, foldUnary } from './constants.ts';
import { attributeAssigned, attributeExpression, attributeValue } from './expressions.ts';
import { variableType } from './names.ts';
import { incompatible, notConvertible } from './Target.ts';

const isShift = (operator: string): boolean => operator === '<<' || operator.startsWith('>>');
const comparisons = new Set(['==', '!=', '<', '<=', '>', '>=']);

/** Attributes the left side of an assignment, and returns the type of the variable. */
function attributeVariable(scope: Scope, tree: Expression, isPlainAssignment = false): Type {
  attributeExpression(isPlainAssignment ? { ...scope, assigned: tree } : scope, tree);
  tree.constant = undefined;
  return checkAssignable(scope, tree) ? (tree.type = variableType(tree)) : errorType;
}

export function attributeAssignment(scope: Scope, { target, value }: Assignment): Type {
  const type = attributeVariable(scope, target, true);
  attributeAssigned(scope, value, type);
  return capture(type);
}

export function attributeCompoundAssignment(scope: Scope, tree: CompoundAssignment): Type {
  const type = attributeVariable(scope, tree.target);
  tree.operandType = resolveOperator(scope, tree, type, attributeExpression(scope, tree.value));
  if (!tree.operandType) return type;
  warnOfDivisionByZero(scope, tree, tree.value);
  if (!isCastable(tree.operandType, type))
    report(scope, tree.value, incompatible(notConvertible(tree.operandType, type)));
  return type;
}

export function attributeUnary(scope: Scope, tree: Unary): Type {
  const { operator, operand } = tree;
  const isIncrement = operator === '++' || operator === '--';
  const type = isIncrement ? attributeVariable(scope, operand) : attributeValue(scope, operand);
  if (isErroneous(type)) return errorType;
  const primitive = primitiveOf(type);
  const fits =
    operator === '!' ? primitive === booleanType : operator === '~' ? isIntegral(primitive) : isNumeric(primitive);
  if (!fits) return report(scope, tree, message`bad operand type ${type} for unary operator '${operator}'`);
  tree.operandType = operator === '!' ? booleanType : promoted(primitive!);
  if (isIncrement) return type;
  if (operand.constant !== undefined) tree.constant = foldUnary(operator, tree.operandType, operand.constant);
  return tree.operandType;
}

/** A long concatenation nests deeply to the left, so that side is walked with a loop. */
export function attributeBinary(scope: Scope, tree: Binary): Type {
  const chain = [tree];
  while (chain[chain.length - 1].left.kind === 'Binary') chain.push(chain[chain.length - 1].left as Binary);
  attributeValue(scope, chain.at(-1)!.left);
  for (const link of chain.toReversed()) link.type = attributeOperation(scope, link);
  return tree.type;
}

function attributeOperation(scope: Scope, tree: Binary): Type {
  const { operator, left, right } = tree;
  const isLogical = operator === '&&' || operator === '||';
  const rightType = attributeValue(isLogical ? withLocals(scope, bindingsWhen(left, operator === '&&')) : scope, right);
  const operandType = resolveOperator(scope, tree, left.type === voidType ? errorType : left.type, rightType);
  if (!operandType) return errorType;
  tree.operandType = operandType;
  if (left.constant !== undefined && right.constant !== undefined)
    tree.constant = fold(tree, left.constant, right.constant, operandType);
  if (operandType === objectType && !isCastable(left.type, rightType)) {
    report(scope, tree, message`incomparable types: ${left.type} and ${rightType}`);
  }
  warnOfDivisionByZero(scope, tree, right);
  return comparisons.has(operator) ? booleanType : operandType;
}

function fold({ operator, left, right }: Binary, one: Constant, other: Constant, type: Type): Constant | undefined {
  if (type === stringType) return constantText(one, left.type) + constantText(other, right.type);
  if (type === objectType) return foldBinary(operator, type, one, other);
  return foldBinary(
    operator,
    type,
    convertConstant(one, type)!,
    isShift(operator) ? other : convertConstant(other, type)!,
  );
}

function resolveOperator(scope: Scope, tree: Binary | CompoundAssignment, left: Type, right: Type): Type | undefined {
  if (isErroneous(left) || isErroneous(right)) return undefined;
  const type = operandTypeOf(tree.operator, left, right);
  if (!type)
    report(
      scope,
      tree,
      message`bad operand types for binary operator '${tree.operator}'\nfirst type:  ${left}\nsecond type: ${right}`,
    );
  return type;
}

function operandTypeOf(operator: BinaryOperator, left: Type, right: Type): Type | undefined {
  if (right === voidType) return undefined;
  if (operator === '+' && (left === stringType || right === stringType)) return stringType;
  const one = primitiveOf(left);
  const other = primitiveOf(right);
  const logical = one === booleanType && other === booleanType ? booleanType : undefined;
  const numeric = isNumeric(one) && isNumeric(other) ? promoted(one, other) : undefined;
  const integral = isIntegral(one) && isIntegral(other) ? numeric : undefined;
  if (isShift(operator)) return integral && promoted(one!);
  switch (operator) {
    case '&&':
    case '||':
      return logical;
    case '&':
    case '|':
    case '^':
      return logical ?? integral;
    case '==':
    case '!=':
      if (isReference(left) && isReference(right)) return objectType;
      return logical ?? numeric ?? (one && other && objectType);
    default:
      return numeric;
  }
}

function warnOfDivisionByZero(
  scope: Scope,
  { operator, operandType }: Binary | CompoundAssignment,
  divisor: Expression,
): void {
  const isZero = divisor.constant === 0 || divisor.constant === 0n;
  if (isZero && (operator === '/' || operator === '%') && isIntegral(primitiveOf(operandType!)))
    warn(scope, divisor, 'division by zero', 'divzero');
}
