// The expressions that pass their target on to their parts: parentheses, conditionals and switch expressions.
import { message, type Message } from '../diagnostics/message.ts';
import { withSolutions } from '../inference/Variable.ts';
import { objectType } from '../model/library.ts';
import {
  byteType,
  charType,
  doubleType,
  errorType,
  floatType,
  intType,
  longType,
  nullType,
  shortType,
  voidType,
  type Type,
} from '../model/types.ts';
import { report, withLocals, type Scope } from '../scope/Scope.ts';
import type { Conditional, Expression, Parenthesized, SwitchExpression } from '../syntax/tree.ts';
import { leastUpperBound } from '../types/bounds.ts';
import { boxedIfPrimitive, primitiveOf } from '../types/boxing.ts';

import { isAssignable } from '../types/conversions.ts';
import { isErroneous } from '../types/substitution.ts';
import { isIdentical, isSubtype } from '../types/subtyping.ts';
import { convertConstant } from './constants.ts';
import { attributeCondition, prepare } from './expressions.ts';
import { Operand, Value } from './Operand.ts';
import { bindingsWhen } from './patterns.ts';
import { attributeSwitch } from './switches.ts';
import { explaining, whenKnown, type Target } from './Target.ts';

type Branching = Parenthesized | Conditional | SwitchExpression;

export class BranchingOperand extends Operand {
  constructor(
    scope: Scope,
    private readonly tree: Branching,
    readonly branches: readonly Operand[],
  ) {
    super(scope, tree);
  }

  get type(): undefined {
    return undefined;
  }

  protected apply(target?: Target): void {
    const { tree, branches } = this;
    const passed = target && explaining(target, (reason) => explain(tree, reason));
    for (const branch of branches) branch.check(passed);
    if (!target) return settle(tree, commonType(this.scope, branches));
    if (!target.trial) whenKnown(target, () => settle(tree, withSolutions(target.type)));
  }
}

function explain({ kind }: Branching, reason: Message): Message {
  if (kind === 'Parenthesized') return reason;
  return message`bad type in ${kind === 'Conditional' ? 'conditional' : 'switch'} expression\n${reason}`;
}

function settle(tree: Branching, type: Type): void {
  if (tree.kind === 'Parenthesized') {
    tree.type = tree.expression.type;
    tree.constant = tree.expression.constant;
    return;
  }
  tree.type = type;
  if (tree.kind !== 'Conditional') return;
  const { condition, whenTrue, whenFalse } = tree;
  if ([condition, whenTrue, whenFalse].some(({ constant }) => constant === undefined)) return;
  tree.constant = convertConstant((condition.constant ? whenTrue : whenFalse).constant, type);
}

export function prepareParenthesized(scope: Scope, tree: Parenthesized): Operand {
  const inner = prepare(scope.assigned === tree ? { ...scope, assigned: tree.expression } : scope, tree.expression);
  const operand = new BranchingOperand(scope, tree, [inner]);
  if (!inner.type) return operand;
  inner.check();
  settle(tree, inner.type);
  return new Value(scope, inner.node, tree.type, tree.constant);
}

export function prepareConditional(scope: Scope, tree: Conditional): Operand {
  const { condition, whenTrue, whenFalse } = tree;
  attributeCondition(scope, condition);
  const branches = [whenTrue, whenFalse].map((branch) =>
    prepare(withLocals(scope, bindingsWhen(condition, branch === whenTrue)), branch),
  );
  const operand = new BranchingOperand(scope, tree, branches);
  // One that chooses between numbers or booleans has a type of its own (JLS 15.25).
  const isStandalone = branches.every(({ type }) => type && (type === nullType || primitiveOf(type)));
  if (!isStandalone) return operand;
  operand.check();
  return Value.of(scope, tree);
}

export function prepareSwitchExpression(scope: Scope, tree: SwitchExpression): Operand {
  const results: Operand[] = [];
  attributeSwitch({ ...scope, jumps: { node: tree, results, outer: scope.jumps } }, tree);
  if (results.length > 0) return new BranchingOperand(scope, tree, results);
  report(
    scope,
    tree,
    `switch expression does not have any ${tree.cases.length === 0 ? 'case clauses' : 'result expressions'}`,
  );
  return Value.of(scope, tree);
}

const numericTypes = [byteType, charType, shortType, intType, longType, floatType, doubleType];

/** The type of a choice among finished operands that has no target (JLS 15.25, 15.28.1). */
function commonType(scope: Scope, branches: readonly Operand[]): Type {
  const values = branches.map(({ node }) => node as Expression);
  const types = values.map(({ type }) => type);
  if (types.some(isErroneous)) return errorType;
  if (types.every((type) => isIdentical(type, types[0])) && (types[0] !== voidType || types.length === 1))
    return types[0];
  const primitive = commonPrimitive(values);
  if (primitive) return primitive;
  const empty = values.find(({ type }) => type === voidType);
  if (empty) return report(scope, empty, "'void' type not allowed here");
  return types.includes(objectType) ? objectType : leastUpperBound(types.map(boxedIfPrimitive));
}

function commonPrimitive(values: readonly Expression[]): Type | undefined {
  const primitives = values.map(({ type }) => primitiveOf(type));
  if (!primitives.every((type) => type !== undefined)) return undefined;
  const holdsAll = (candidate: Type): boolean =>
    primitives.every(
      (type, index) =>
        type === candidate || (type === intType && isAssignable(type, candidate, values[index].constant)),
    );
  const narrow = primitives.find((candidate) => !isSubtype(intType, candidate) && holdsAll(candidate));
  return narrow ?? numericTypes.find((candidate) => primitives.every((type) => isSubtype(type, candidate)));
}
