import { prefixOf } from '../../../classfile/descriptors.ts';
import type { PlainOp } from '../../../classfile/instructions.ts';
import { stringType } from '../../model/library.ts';
import { intType, type Type } from '../../model/types.ts';
import type { ArithmeticOperator, Binary, Expression, Unary } from '../../syntax/tree.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import { descriptorOf, literalOf } from '../names.ts';
import type { Body } from './Body.ts';
import { emitConcatenation } from './concatenation.ts';
import { emitValue } from './expressions.ts';

const STEMS: Readonly<Record<ArithmeticOperator, string>> = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '/': 'div',
  '%': 'rem',
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '<<': 'shl',
  '>>': 'shr',
  '>>>': 'ushr',
};

function applyTyped(code: Assembler, stem: string, operands: number, type: Type): void {
  const descriptor = descriptorOf(type);
  code.apply(`${prefixOf(descriptor)}${stem}` as PlainOp, operands, descriptor);
}

export const applyOperator = (code: Assembler, operator: ArithmeticOperator, type: Type): void =>
  applyTyped(code, STEMS[operator], 2, type);

/** With the left operand on the stack, pushes the right one and applies the operator. */
export function emitOperation(body: Body, operator: ArithmeticOperator, type: Type, right: Expression): void {
  const isShift = STEMS[operator].includes('sh');
  emitValue(body, right, isShift ? intType : type);
  applyOperator(body.code, operator, type);
}

/** For arithmetic and concatenation; comparisons and logic are conditions. */
export function emitBinary(body: Body, node: Binary): Type {
  const type = node.operandType!;
  if (type === stringType) return emitConcatenation(body, node);
  emitValue(body, node.left, type);
  emitOperation(body, node.operator as ArithmeticOperator, type, node.right);
  return type;
}

/** For `+`, `-` and `~`. */
export function emitUnary(body: Body, node: Unary): Type {
  const type = node.operandType!;
  emitValue(body, node.operand, type);
  if (node.operator === '-') applyTyped(body.code, 'neg', 1, type);
  if (node.operator === '~') {
    body.code.push(literalOf(-1, type));
    applyOperator(body.code, '^', type);
  }
  return type;
}
