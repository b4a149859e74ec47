import { constructorName } from '../../model/symbols.ts';
import type { Type } from '../../model/types.ts';
import type { Expression, Switch, SwitchExpression } from '../../syntax/tree.ts';
import { walk } from '../../syntax/walk.ts';
import { erasure } from '../../types/erasure.ts';
import { Label } from '../assembly/Label.ts';
import { descriptorOf, memberOf } from '../names.ts';
import type { Body } from './Body.ts';
import { emitDispatch } from './dispatch.ts';
import { emitValue } from './expressions.ts';
import { leaveWithValue, withScope } from './jumps.ts';
import { emitStatements } from './statements.ts';

/** Thrown when an enum has gained a constant since an exhaustive switch was compiled. */
const UNKNOWN_CONSTANT = 'java/lang/IncompatibleClassChangeError';

export function emitSwitch(body: Body, node: Switch): void {
  const end = new Label();
  withScope(body, { target: node, onBreak: end }, () => emitCases(body, node, end, end));
  body.code.place(end);
}

/** @param unmatched Where a value without a case goes if there is no `default`. */
function emitCases(body: Body, { selector, cases }: Switch | SwitchExpression, end: Label, unmatched: Label): void {
  const { code } = body;
  const starts = cases.map(() => new Label());
  const entries = cases.flatMap(({ labels }, index) => labels.map((constant) => [constant, starts[index]] as const));
  code.scoped(() => {
    emitDispatch(body, selector, entries, starts[cases.findIndex(({ labels }) => labels.length === 0)] ?? unmatched);
    cases.forEach(({ statements, isArrow }, index) => {
      code.place(starts[index]);
      emitStatements(body, statements);
      if (isArrow) code.jump(end);
    });
  });
}

/** @param deliver Passes on a yielded value, and may go on to the end of the switch. */
function emitYieldingCases(body: Body, node: SwitchExpression, deliver: (value: Expression, end: Label) => void): void {
  const { code } = body;
  const [end, unmatched] = [new Label(), new Label()];
  body.at(node);
  withScope(body, { target: node, onYield: (value) => deliver(value, end) }, () =>
    emitCases(body, node, end, unmatched),
  );
  code.place(unmatched);
  code.onType('new', UNKNOWN_CONSTANT);
  code.duplicate();
  code.use('invokespecial', memberOf(UNKNOWN_CONSTANT, constructorName, '()V'));
  code.throw();
  code.place(end);
}

/** For a boolean switch as a condition: `test` jumps away on the outcome that its caller wants. */
export function emitSwitchCondition(body: Body, node: SwitchExpression, test: (value: Expression) => void): void {
  emitYieldingCases(body, node, (value, end) => {
    test(value);
    body.code.jump(end);
  });
}

/** Whether it contains a handler, on whose entry the JVM discards the operands of the expression around it. */
export function needsEmptyStack(node: SwitchExpression): boolean {
  let hasHandler = false;
  walk(node, ({ kind }) => {
    hasHandler ||= kind === 'Try' || kind === 'Synchronized';
  });
  return hasHandler;
}

export function emitSwitchExpression(body: Body, node: SwitchExpression): Type {
  const { code } = body;
  const type = descriptorOf(node.type);
  code.scoped(() => {
    const operands = needsEmptyStack(node) ? code.stack.toReversed().map((operand) => code.save(operand)) : [];
    emitYieldingCases(body, node, (value, end) => {
      emitValue(body, value, node.type);
      leaveWithValue(body, node, type, () => {
        code.widenTop(type);
        code.jump(end);
      });
    });
    if (operands.length === 0) return;
    const result = code.save(type);
    for (const local of [...operands.toReversed(), result]) code.load(local);
  });
  return erasure(node.type);
}
