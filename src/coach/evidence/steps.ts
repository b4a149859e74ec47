// Follows values through a method, top to bottom. That is exact for the plain code that matters here, and wherever it
// loses track a value is unknown, which no check holds against the student.
import { parseMethodDescriptor } from '../../java/classfile/descriptors.ts';
import type { Instruction } from '../../java/classfile/instructions.ts';
import type { MemberReference, Method } from '../../java/classfile/model.ts';

export type Origin =
  /** What the variable held when the method was called. Slot 0 is `this`, and the parameters follow. */
  | { readonly kind: 'variable'; readonly slot: number }
  | { readonly kind: 'field'; readonly field: MemberReference; readonly isStatic: boolean }
  | { readonly kind: 'literal'; readonly text: string }
  | { readonly kind: 'result'; readonly method: MemberReference; readonly receiver?: Origin };

export interface Step {
  readonly index: number;
  readonly instruction: Instruction;
  /** For a call on an object, that object comes first. */
  readonly operands: readonly (Origin | undefined)[];
}

export interface Call extends Step {
  readonly method: MemberReference;
}

/** How many values an instruction takes and leaves. */
const EFFECTS: readonly (readonly [op: RegExp, pops: number, pushes: number])[] = [
  [/^(ldc|new|aconst_null|getstatic|[ilfda]load)$/, 0, 1],
  [/^(getfield|checkcast|instanceof|arraylength|.neg|.2.)$/, 1, 1],
  [/^(.(add|sub|mul|div|rem|and|or|xor|shl|shr|ushr|aload)|.cmp.?)$/, 2, 1],
  [/^(.store|putstatic|pop)$/, 1, 0],
  [/^(putfield|if_acmp..)$/, 2, 0],
  [/^.astore$/, 3, 0],
  [/^dup$/, 1, 2],
  [/^iinc$/, 0, 0],
];

function effectOf(instruction: Instruction): readonly [pops: number, pushes: number] | undefined {
  const called = 'method' in instruction ? instruction.method : 'site' in instruction ? instruction.site : undefined;
  if (!called) {
    const effect = EFFECTS.find(([op]) => op.test(instruction.op));
    return effect && [effect[1], effect[2]];
  }
  const { parameters, result } = parseMethodDescriptor(called.descriptor);
  const receivers = /static|dynamic/.test(instruction.op) ? 0 : 1;
  return [parameters.length + receivers, result === 'V' ? 0 : 1];
}

function originOf({ instruction, operands }: Step, variables: Map<number, Origin | undefined>): Origin | undefined {
  const { op } = instruction;
  if (op === 'checkcast' || op === 'dup') return operands[0];
  if ('field' in instruction) return { kind: 'field', field: instruction.field, isStatic: op === 'getstatic' };
  if ('method' in instruction) return { kind: 'result', method: instruction.method, receiver: operands[0] };
  if (instruction.op === 'ldc' && instruction.constant.kind === 'string') {
    return { kind: 'literal', text: instruction.constant.value };
  }
  if (instruction.op !== 'aload') return undefined;
  const { slot } = instruction;
  if (!variables.has(slot)) variables.set(slot, { kind: 'variable', slot });
  return variables.get(slot);
}

export function stepsOf({ code }: Method): Step[] {
  const variables = new Map<number, Origin | undefined>();
  const stack: (Origin | undefined)[] = [];
  return (code?.instructions ?? []).map((instruction, index) => {
    const effect = effectOf(instruction);
    if (!effect) stack.length = 0;
    const [pops, pushes] = effect ?? [0, 0];
    const step = { index, instruction, operands: Array.from({ length: pops }, () => stack.pop()).reverse() };
    if (instruction.op === 'astore') variables.set(instruction.slot, step.operands[0]);
    for (let count = 0; count < pushes; count++) stack.push(originOf(step, variables));
    return step;
  });
}

export function callStepsOf(method: Method): Call[] {
  return stepsOf(method).flatMap((step) =>
    'method' in step.instruction ? [{ ...step, method: step.instruction.method }] : [],
  );
}

/** The strings that are written in the method, as its concatenations have them too. */
export function literalsOf({ code }: Method): string[] {
  return (code?.instructions ?? [])
    .flatMap((instruction) => {
      if (instruction.op === 'ldc') return [instruction.constant];
      return instruction.op === 'invokedynamic' ? instruction.site.args : [];
    })
    .flatMap((constant) => (constant.kind === 'string' ? constant.value.split('\u0001') : []));
}
