// Instructions by meaning. Spellings that only save space are folded: `iload_1` and `wide iload` are `iload`; `iconst_1`,
// `bipush` and `ldc2_w` are `ldc`; both switches are `switch`; the three ways to make an array are `newarray`.
import type { CallSite, Constant, MemberReference } from './model.ts';
import type { Mnemonic } from './opcodes.ts';

/** The first letter of a typed instruction. */
export type Prefix = 'i' | 'l' | 'f' | 'd' | 'a';

export type LocalOp = `${Prefix}load` | `${Prefix}store` | 'ret';
export type ConditionalOp = Extract<Mnemonic, `if${string}`>;
export type JumpOp = ConditionalOp | 'goto' | 'jsr';
export type FieldOp = 'getstatic' | 'putstatic' | 'getfield' | 'putfield';
export type InvokeOp = 'invokevirtual' | 'invokespecial' | 'invokestatic' | 'invokeinterface';
export type TypeOp = 'new' | 'checkcast' | 'instanceof';

type FoldedOp =
  | `${string}_${'m1' | 'w' | number}`
  | `${'bi' | 'si'}push`
  | `${'table' | 'lookup'}switch`
  | `${'a' | 'multia'}newarray`
  | 'wide';

export interface SwitchInstruction {
  op: 'switch';
  /** Sorted by key. */
  cases: { key: number; target: number }[];
  defaultTarget: number;
}

export interface JumpInstruction {
  op: JumpOp;
  target: number;
}

type InstructionWithOperands =
  | { op: 'ldc'; constant: Constant }
  | { op: LocalOp; slot: number }
  | { op: 'iinc'; slot: number; amount: number }
  | JumpInstruction
  | SwitchInstruction
  | { op: FieldOp; field: MemberReference }
  | { op: InvokeOp; method: MemberReference }
  | { op: 'invokedynamic'; site: CallSite }
  /** A class name, or the descriptor of an array. */
  | { op: TypeOp; type: string }
  /** The descriptor is that of the new array; one length is popped for each of the dimensions. */
  | { op: 'newarray'; descriptor: string; dimensions: number };

export type PlainOp = Exclude<Mnemonic, FoldedOp | InstructionWithOperands['op']>;

export type Instruction = { op: PlainOp } | InstructionWithOperands;

/** Where an instruction can jump to, besides the next one. */
export function targetsOf(instruction: Instruction): number[] {
  if (instruction.op === 'switch') return [...instruction.cases.map(({ target }) => target), instruction.defaultTarget];
  return 'target' in instruction ? [instruction.target] : [];
}

const ENDINGS = new Set<Instruction['op']>([
  'goto',
  'ret',
  'switch',
  'athrow',
  'return',
  'ireturn',
  'lreturn',
  'freturn',
  'dreturn',
  'areturn',
]);

export const fallsThrough = ({ op }: Instruction): boolean => !ENDINGS.has(op);
