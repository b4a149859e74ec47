import { fitsShort } from '../../../classfile/writeInstruction.ts';
import { variableOf } from '../../flow/trees.ts';
import { stringType } from '../../model/library.ts';
import { intType, type Type } from '../../model/types.ts';
import type { Assignment, CompoundAssignment, Expression, Unary } from '../../syntax/tree.ts';
import { withoutParentheses } from '../../syntax/walk.ts';
import { literalOf } from '../names.ts';
import type { Body } from './Body.ts';
import { emitAppending } from './concatenation.ts';
import { castTo, convert } from './conversions.ts';
import { emitValue } from './expressions.ts';
import { applyOperator, emitOperation } from './operators.ts';
import { emitStorage } from './variables.ts';

type Step = Unary & { readonly operator: '++' | '--' };
type Update = CompoundAssignment | Step;

export const isAssignment = (node: Expression): node is Assignment | Update =>
  node.kind === 'Assignment' ||
  node.kind === 'CompoundAssignment' ||
  (node.kind === 'Unary' && (node.operator === '++' || node.operator === '--'));

/** Returns the erased type of the value, which is left on the stack if it is needed. */
export function emitAssignment(body: Body, node: Assignment | Update, needsValue: boolean): Type {
  if (node.kind !== 'Assignment') return emitUpdate(body, node, needsValue);
  const storage = emitStorage(body, node.target);
  const erased = castTo(body.code, emitValue(body, node.value, node.target.type), storage.type);
  if (needsValue) body.code.duplicate(1, storage.operands);
  storage.store();
  return erased;
}

function emitUpdate(body: Body, node: Update, needsValue: boolean): Type {
  const { code } = body;
  const target = node.kind === 'Unary' ? node.operand : node.target;
  const needsOld = needsValue && node.kind === 'Unary' && node.isPostfix;
  const needsNew = needsValue && !needsOld;

  const variable = variableOf(withoutParentheses(target));
  const local = variable?.type === intType && body.localOf(variable);
  const amount = constantAmountOf(node);
  if (local && amount !== undefined) {
    if (needsOld) code.load(local);
    code.increment(local, amount);
    if (needsNew) code.load(local);
    return intType;
  }

  const storage = emitStorage(body, target);
  code.duplicate(storage.operands);
  const old = storage.load();
  if (needsOld) code.duplicate(1, storage.operands);
  const type = node.operandType!;
  if (type === stringType) {
    emitAppending(body, old, target.type, (node as CompoundAssignment).value);
  } else {
    convert(code, old, target.type, type);
    emitChange(body, node, type);
  }
  const updated = convert(code, type, type, target.type);
  if (needsNew) code.duplicate(1, storage.operands);
  storage.store();
  return needsOld ? old : updated;
}

function emitChange(body: Body, node: Update, type: Type): void {
  if (node.kind === 'CompoundAssignment') return emitOperation(body, node.operator, type, node.value);
  body.code.push(literalOf(1, type));
  applyOperator(body.code, node.operator === '++' ? '+' : '-', type);
}

/** What the update adds, if `iinc` can do it. */
function constantAmountOf(node: Update): number | undefined {
  if (node.kind === 'Unary') return node.operator === '++' ? 1 : -1;
  const { operator, operandType, value } = node;
  if (operandType !== intType || typeof value.constant !== 'number' || !['+', '-'].includes(operator)) return undefined;
  const amount = operator === '+' ? value.constant : 0 - value.constant;
  return fitsShort(amount) ? amount : undefined;
}
