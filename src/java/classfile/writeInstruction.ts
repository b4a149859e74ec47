import type { ByteWriter } from './ByteWriter.ts';
import { classOfDescriptor, parseMethodDescriptor, slotsOf, totalSlots } from './descriptors.ts';
import type { Instruction, InvokeOp, JumpOp, LocalOp, SwitchInstruction } from './instructions.ts';
import type { Constant, MemberReference } from './model.ts';
import { ARRAY_TYPES, FIRST_ARRAY_TYPE, type Mnemonic, OPCODES } from './opcodes.ts';
import type { PoolWriter } from './PoolWriter.ts';

const fitsByte = (value: number): boolean => value >= -0x80 && value < 0x80;
export const fitsShort = (value: number): boolean => value >= -0x8000 && value < 0x8000;

/** Writes the shortest spelling. `distanceTo` gives the bytes from this instruction to the one at a position. */
export function writeInstruction(
  output: ByteWriter,
  pool: PoolWriter,
  instruction: Instruction,
  distanceTo: (position: number) => number,
): ByteWriter {
  switch (instruction.op) {
    case 'ldc':
      return writeConstant(output, pool, instruction.constant);
    case 'iinc': {
      const { slot, amount } = instruction;
      if (slot <= 0xff && fitsByte(amount)) return output.u1(OPCODES.iinc).u1(slot).u1(amount);
      return output.u1(OPCODES.wide).u1(OPCODES.iinc).u2(slot).u2(amount);
    }
    case 'switch':
      return writeSwitch(output, instruction, distanceTo);
    case 'invokedynamic':
      return output.u1(OPCODES.invokedynamic).u2(pool.callSite(instruction.site)).u2(0);
    case 'newarray':
      return writeNewArray(output, pool, instruction.descriptor, instruction.dimensions);
  }
  if ('slot' in instruction) return writeLocal(output, instruction.op, instruction.slot);
  if ('method' in instruction) return writeInvoke(output, pool, instruction.op, instruction.method);
  if ('target' in instruction) return writeJump(output, instruction.op, distanceTo(instruction.target));
  output.u1(OPCODES[instruction.op]);
  if ('field' in instruction) return output.u2(pool.member(instruction.field));
  return 'type' in instruction ? output.u2(pool.className(instruction.type)) : output;
}

/** The opcode of a spelling such as `iload_1`, if there is one. */
const shorthand = (stem: string, operand: number | bigint): number | undefined =>
  Object.is(operand, -0) ? undefined : OPCODES[`${stem}_${operand === -1 ? 'm1' : operand}` as Mnemonic];

function writeConstant(output: ByteWriter, pool: PoolWriter, constant: Constant): ByteWriter {
  if ('value' in constant && constant.kind !== 'string') {
    const opcode = shorthand(`${constant.kind[0]}const`, constant.value);
    if (opcode !== undefined) return output.u1(opcode);
  }
  if (constant.kind === 'int' && fitsByte(constant.value)) return output.u1(OPCODES.bipush).u1(constant.value);
  if (constant.kind === 'int' && fitsShort(constant.value)) return output.u1(OPCODES.sipush).u2(constant.value);
  const index = pool.constant(constant);
  const isDouble =
    constant.kind === 'dynamic' ? slotsOf(constant.descriptor) === 2 : ['long', 'double'].includes(constant.kind);
  if (isDouble) return output.u1(OPCODES.ldc2_w).u2(index);
  return index <= 0xff ? output.u1(OPCODES.ldc).u1(index) : output.u1(OPCODES.ldc_w).u2(index);
}

function writeLocal(output: ByteWriter, op: LocalOp, slot: number): ByteWriter {
  const opcode = shorthand(op, slot);
  if (opcode !== undefined) return output.u1(opcode);
  return slot <= 0xff ? output.u1(OPCODES[op]).u1(slot) : output.u1(OPCODES.wide).u1(OPCODES[op]).u2(slot);
}

function writeInvoke(output: ByteWriter, pool: PoolWriter, op: InvokeOp, method: MemberReference): ByteWriter {
  output.u1(OPCODES[op]).u2(pool.member(method));
  if (op !== 'invokeinterface') return output;
  return output.u1(1 + totalSlots(parseMethodDescriptor(method.descriptor).parameters)).u1(0);
}

function writeJump(output: ByteWriter, op: JumpOp, distance: number): ByteWriter {
  const isFar = !fitsShort(distance) && (op === 'goto' || op === 'jsr');
  return isFar ? output.u1(OPCODES[`${op}_w`]).u4(distance) : output.u1(OPCODES[op]).u2(distance);
}

function writeNewArray(output: ByteWriter, pool: PoolWriter, descriptor: string, dimensions: number): ByteWriter {
  if (dimensions > 1) return output.u1(OPCODES.multianewarray).u2(pool.className(descriptor)).u1(dimensions);
  const element = descriptor.slice(1);
  if (element.length === 1) return output.u1(OPCODES.newarray).u1(FIRST_ARRAY_TYPE + ARRAY_TYPES.indexOf(element));
  return output.u1(OPCODES.anewarray).u2(pool.className(classOfDescriptor(element)));
}

function writeSwitch(
  output: ByteWriter,
  { cases, defaultTarget }: SwitchInstruction,
  distanceTo: (position: number) => number,
): ByteWriter {
  const low = cases[0]?.key;
  const high = cases[cases.length - 1]?.key;
  const isDense = cases.length > 0 && high - low < 3 * cases.length;
  output.u1(isDense ? OPCODES.tableswitch : OPCODES.lookupswitch);
  while (output.length % 4 !== 0) output.u1(0);
  output.u4(distanceTo(defaultTarget));
  if (isDense) {
    const targets = new Map(cases.map(({ key, target }) => [key, target]));
    output.u4(low).u4(high);
    for (let key = low; key <= high; key++) output.u4(distanceTo(targets.get(key) ?? defaultTarget));
  } else {
    output.u4(cases.length);
    for (const { key, target } of cases) output.u4(key).u4(distanceTo(target));
  }
  return output;
}
