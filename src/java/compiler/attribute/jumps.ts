import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import { errorType, voidType } from '../model/types.ts';
import { report, type Jumps, type Scope } from '../scope/Scope.ts';
import type { Break, Continue, Labeled, Loop, Node, Return, Statement, Yield } from '../syntax/tree.ts';
import { walk } from '../syntax/walk.ts';
import { attributeAssigned, prepare } from './expressions.ts';
import { bindingsWhen } from './patterns.ts';
import { attributeStatement } from './statements.ts';
import { incompatible } from './Target.ts';

export function within(scope: Scope, node: Jumps['node']): Scope {
  return { ...scope, jumps: { node, outer: scope.jumps } };
}

/** The statements and switch expressions around a jump, innermost first. */
function enclosing({ jumps }: Scope): Jumps[] {
  const chain = [];
  for (let link = jumps; link; link = link.outer) chain.push(link);
  return chain;
}

function isLoop(node: Node): node is Loop {
  return ['While', 'DoWhile', 'For', 'ForEach'].includes(node.kind);
}

function findTarget(
  scope: Scope,
  jump: Break | Continue,
): Exclude<Jumps['node'], { kind: 'SwitchExpression' }> | undefined {
  const { label, kind } = jump;
  const nodes = enclosing(scope).map(({ node }) => node);
  const index = nodes.findIndex((node) =>
    label
      ? node.kind === 'Labeled' && node.label === label
      : isLoop(node) || (kind === 'Break' && node.kind === 'Switch'),
  );
  const target = nodes[index];
  const passed = index < 0 ? nodes : nodes.slice(0, index);
  if (passed.some((node) => node.kind === 'SwitchExpression') && (target || !label)) {
    report(scope, jump, `attempt to ${kind.toLowerCase()} out of a switch expression`);
  } else if (!target) {
    report(
      scope,
      jump,
      label
        ? `undefined label: ${label}`
        : kind === 'Break'
          ? 'break outside switch or loop'
          : 'continue outside of loop',
    );
  }
  return target?.kind === 'SwitchExpression' ? undefined : target;
}

export function attributeBreak(scope: Scope, jump: Break): void {
  jump.target = findTarget(scope, jump);
}

export function attributeContinue(scope: Scope, jump: Continue): void {
  let target: Statement | undefined = findTarget(scope, jump);
  while (target?.kind === 'Labeled') target = target.body;
  if (target && isLoop(target)) jump.target = target;
  else if (target) report(scope, jump, `not a loop label: ${jump.label}`);
}

export function attributeLabeled(scope: Scope, statement: Labeled): void {
  const isTaken = enclosing(scope).some(({ node }) => node.kind === 'Labeled' && node.label === statement.label);
  if (isTaken) report(scope, statement, `label ${statement.label} already in use`);
  attributeStatement(within(scope, statement), statement.body);
}

/** Whether a loop whose condition binds pattern variables can end without that condition being false. */
export function isLeftByBreak(loop: Exclude<Loop, { kind: 'ForEach' }>): boolean {
  let isLeft = false;
  if (bindingsWhen(loop.condition, false).length > 0)
    walk(loop.body, (node) => void (isLeft ||= node.kind === 'Break' && node.target === loop));
  return isLeft;
}

export function attributeYield(scope: Scope, statement: Yield): void {
  const link = enclosing(scope).find(({ results }) => results);
  if (link?.node.kind === 'SwitchExpression') {
    statement.target = link.node;
    link.results!.push(prepare(scope, statement.value));
  } else {
    report(scope, statement, 'yield outside of switch expression');
    attributeAssigned(scope, statement.value, errorType);
  }
}

export function attributeReturn(scope: Scope, statement: Return): void {
  const { value } = statement;
  const { lambdaResults, currentMethod } = scope;
  const misplacement = misplacementOfReturn(scope);
  let expected = errorType;
  if (misplacement) report(scope, statement, misplacement);
  else if (lambdaResults) return void lambdaResults.push({ place: statement, value: value && prepare(scope, value) });
  else if (currentMethod!.type.returnType !== voidType) expected = currentMethod!.type.returnType;
  else if (value) report(scope, value, incompatible(message`unexpected return value`));
  if (value) attributeAssigned(scope, value, expected);
  else if (expected.kind !== 'error') report(scope, statement, incompatible(message`missing return value`));
}

function misplacementOfReturn(scope: Scope): string | undefined {
  const { lambdaResults, currentMethod } = scope;
  if (!lambdaResults && !currentMethod) return 'return outside method';
  if (enclosing(scope).some(({ results }) => results)) return 'attempt to return out of a switch expression';
  if (lambdaResults || !has(currentMethod!, Flag.Compact)) return undefined;
  return `invalid compact constructor in record ${scope.currentClass.name}\n(compact constructor must not have return statements)`;
}
