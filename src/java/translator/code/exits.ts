// The instructions that end a block.
import type { ConditionalOp, Instruction, SwitchInstruction } from '../../classfile/instructions.ts';
import { returnSitesOf } from '../flow/blocks.ts';
import { type Emitter, localName, SCRATCH } from './Emitter.ts';
import { areDistinct, explainDistinct } from './stringIdentity.ts';
import { handOver, intValue, numberCode, plain, type Value } from './values.ts';

/** Gives a block's last statements, once it is known how to get to the instruction at a position. */
export type Exit = (goTo: (position: number) => string) => string;

/** Undefined for an instruction that just goes on to the next. */
export function translateExit(emitter: Emitter, instruction: Instruction): Exit | undefined {
  const next = emitter.position + 1;
  if ('target' in instruction) {
    const { op, target } = instruction;
    if (op === 'jsr') emitter.push(intValue(next));
    if (op === 'jsr' || op === 'goto') return (goTo) => goTo(target);
    const condition = conditionOf(emitter, op);
    return (goTo) => `if (${condition}) {\n${goTo(target)}\n}\n${goTo(next)}`;
  }
  if (instruction.op === 'switch') return select(plain(emitter.pop()), instruction);
  if (instruction.op === 'ret') {
    const cases = returnSitesOf(emitter.unit.method.body.instructions).map((site) => ({ key: site, target: site }));
    if (cases.length === 0) throw emitter.invalid('A ret without a jsr');
    return select(emitter.local(instruction.slot), { cases, defaultTarget: cases[0].target });
  }
  const statement = leave(emitter, instruction.op);
  return statement === undefined ? undefined : () => statement;
}

function leave(emitter: Emitter, op: Instruction['op']): string | undefined {
  const { type, isConstructor } = emitter.unit.method;
  if (op === 'athrow') return `throw ${emitter.nonNull(emitter.pop(), 'throw exception')};`;
  if (op === 'return') return isConstructor ? `return ${localName(0)};` : 'return;';
  return op.endsWith('return') ? `return ${handOver(emitter.pop(), type.result)};` : undefined;
}

function select(selector: string, { cases, defaultTarget }: Omit<SwitchInstruction, 'op'>): Exit {
  const labels = new Map<number, string>();
  for (const { key, target } of cases) labels.set(target, `${labels.get(target) ?? ''}case ${numberCode(key)}: `);
  labels.set(defaultTarget, 'default: ');
  return (goTo) => `switch (${selector}) {\n${[...labels].map(([to, label]) => label + goTo(to)).join('\n')}\n}`;
}

const OPERATORS: Readonly<Record<string, string>> = { eq: '===', ne: '!==', lt: '<', le: '<=', gt: '>', ge: '>=' };
const OPPOSITES: Readonly<Record<string, string>> = { lt: 'ge', le: 'gt', gt: 'le', ge: 'lt' };

function conditionOf(emitter: Emitter, op: ConditionalOp): string {
  const relation = op.slice(-2);
  if (op === 'ifnull' || op === 'ifnonnull') return `${emitter.pop().code} ${op === 'ifnull' ? '==' : '!='} null`;
  if (op.startsWith('if_acmp')) return `${relation === 'ne' ? '!' : ''}(${areSame(emitter)})`;
  if (op.startsWith('if_icmp')) return emitter.popAll(2).map(plain).join(` ${OPERATORS[relation]} `);
  return compareWithZero(emitter.pop(), relation);
}

function compareWithZero(value: Value, relation: string): string {
  const isEquality = !(relation in OPPOSITES);
  if (value.isBoolean && isEquality) return relation === 'eq' ? `!${value.code}` : value.code;
  if (!value.comparison) return `${plain(value)} ${OPERATORS[relation]} 0`;
  const { left, right, ifUnordered } = value.comparison;
  // JavaScript's `<` and its like are all false for NaN.
  const holdsForNaN = !isEquality && ifUnordered === (relation[0] === 'l' ? -1 : 1);
  return holdsForNaN
    ? `!(${left} ${OPERATORS[OPPOSITES[relation]]} ${right})`
    : `${left} ${OPERATORS[relation]} ${right}`;
}

function areSame(emitter: Emitter): string {
  const [left, right] = emitter.popAll(2);
  const hasLiteral = [left, right].filter(({ provenance }) => provenance?.kind === 'literal').length === 1;
  const isDistinct = areDistinct(left, right);
  if (!isDistinct && !hasLiteral) return `${left.code} === ${right.code}`;
  // A method that makes strings can still give null.
  const isOneObject = isDistinct ? `${SCRATCH} === null` : `${emitter.link(emitter.linker)}.spreadsLiteral(${SCRATCH})`;
  return `${left.code} === (${SCRATCH} = ${right.code}) && (${isOneObject} || ${emitter.call(explainDistinct, SCRATCH)})`;
}
