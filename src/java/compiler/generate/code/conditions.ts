// Boolean expressions as jumps. Code that a constant rules out is never reached, which definite assignment relies on.
import { prefixOf } from '../../../classfile/descriptors.ts';
import type { ConditionalOp } from '../../../classfile/instructions.ts';
import { booleanType, type Type } from '../../model/types.ts';
import type { Binary, Conditional, Expression, InstanceOf } from '../../syntax/tree.ts';
import { walk, withoutParentheses } from '../../syntax/walk.ts';
import { opposite } from '../assembly/Assembler.ts';
import { Label } from '../assembly/Label.ts';
import { classNameOf, descriptorOf, OBJECT } from '../names.ts';
import type { Body } from './Body.ts';
import { emitExpression, emitValue } from './expressions.ts';
import { emitSwitchCondition, needsEmptyStack } from './switches.ts';

const RELATIONS = { '==': 'eq', '!=': 'ne', '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' } as const;
type Relation = (typeof RELATIONS)[keyof typeof RELATIONS];

const isLogical = ({ operator }: Binary): boolean => operator === '&&' || operator === '||';

/** Whether the expression yields its value by jumping. */
export function isTest(node: Expression): boolean {
  if (node.kind === 'Binary') return isLogical(node) || node.operator in RELATIONS;
  return node.kind === 'Unary' ? node.operator === '!' : node.kind === 'InstanceOf' && node.binding !== undefined;
}

export function emitTruthValue(body: Body, condition: Expression): Type {
  const { code } = body;
  const [whenFalse, end] = [new Label(), new Label()];
  jumpIf(body, condition, false, whenFalse);
  code.pushInt(1);
  code.jump(end);
  code.place(whenFalse);
  code.pushInt(0);
  code.place(end);
  return booleanType;
}

/** Jumps if the condition has the given outcome, and otherwise goes on. */
export function jumpIf(body: Body, condition: Expression, outcome: boolean, label: Label): void {
  const node = withoutParentheses(condition);
  if (node.constant !== undefined) {
    if (node.constant === outcome) body.code.jump(label);
  } else if (node.kind === 'Unary') {
    jumpIf(body, node.operand, !outcome, label);
  } else if (node.kind === 'Binary' && isTest(node)) {
    (isLogical(node) ? jumpOnLogic : jumpOnComparison)(body, node, outcome, label);
  } else if (node.kind === 'InstanceOf' && node.binding) {
    jumpOnPattern(body, node, outcome, label);
  } else if (node.kind === 'Conditional' && node.type === booleanType) {
    jumpOnConditional(body, node, outcome, label);
  } else if (node.kind === 'SwitchExpression' && node.type === booleanType && !needsEmptyStack(node)) {
    emitSwitchCondition(body, node, (value) => jumpIf(body, value, outcome, label));
  } else {
    emitValue(body, node, booleanType);
    body.code.jumpIf(outcome ? 'ifne' : 'ifeq', label);
  }
}

function jumpOnLogic(body: Body, { operator, left, right }: Binary, outcome: boolean, label: Label): void {
  const decisive = operator === '||';
  const next = new Label();
  jumpIf(body, left, decisive, decisive === outcome ? label : next);
  jumpIf(body, right, outcome, label);
  body.code.place(next);
}

function jumpOnComparison(body: Body, node: Binary, outcome: boolean, label: Label): void {
  const op = emitComparison(body, node, RELATIONS[node.operator as keyof typeof RELATIONS]);
  body.code.jumpIf(outcome ? op : opposite(op), label);
}

/** Returns the jump that is taken if the relation holds. */
function emitComparison(body: Body, node: Binary, relation: Relation): ConditionalOp {
  const type = node.operandType!;
  const prefix = prefixOf(descriptorOf(type));
  const right = withoutParentheses(node.right);
  emitValue(body, node.left, type);
  if (prefix === 'a' && right.kind === 'Literal' && right.value === null) {
    return relation === 'eq' ? 'ifnull' : 'ifnonnull';
  }
  if (prefix === 'i' && right.constant === 0) return `if${relation}`;
  emitValue(body, right, type);
  if (prefix === 'a') return relation === 'eq' ? 'if_acmpeq' : 'if_acmpne';
  if (prefix === 'i') return `if_icmp${relation}`;
  // NaN must make every ordering false, so it counts as greater for `<` and as less for `>`.
  body.code.apply(prefix === 'l' ? 'lcmp' : `${prefix}cmp${relation[0] === 'l' ? 'g' : 'l'}`, 2, 'I');
  return `if${relation}`;
}

function jumpOnConditional(body: Body, node: Conditional, outcome: boolean, label: Label): void {
  const { code } = body;
  const [otherwise, end] = [new Label(), new Label()];
  jumpIf(body, node.condition, false, otherwise);
  jumpIf(body, node.whenTrue, outcome, label);
  code.jump(end);
  code.place(otherwise);
  jumpIf(body, node.whenFalse, outcome, label);
  code.place(end);
}

export function emitInstanceOf(body: Body, { expression, typeTree }: InstanceOf): void {
  emitExpression(body, expression);
  body.code.onType('instanceof', classNameOf(typeTree.type));
}

function jumpOnPattern(body: Body, { expression, binding }: InstanceOf, outcome: boolean, label: Label): void {
  const { code } = body;
  const { symbol } = binding!;
  const declared = body.localOf(symbol);
  const variable = declared?.isInScope ? declared : body.declare(symbol);
  const mismatch = outcome ? new Label() : label;
  emitExpression(body, expression);
  code.scoped(() => {
    const candidate = code.save(OBJECT);
    code.load(candidate);
    code.onType('instanceof', classNameOf(symbol.type));
    code.jumpIf('ifeq', mismatch);
    code.load(candidate);
  });
  code.onType('checkcast', classNameOf(symbol.type));
  code.store(variable);
  if (!outcome) return;
  code.jump(label);
  code.place(mismatch);
}

/** Gives the pattern variables of a loop's condition their slots, since they can outlive the loop. */
export function declareBindings(body: Body, condition: Expression): void {
  walk(condition, (node) => {
    if (node.kind === 'InstanceOf' && node.binding) body.declare(node.binding.symbol);
    return node.kind !== 'Lambda' && node.kind !== 'Class';
  });
}
