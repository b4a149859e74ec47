// Sends each instruction that does not end a block to its translation.
import type { Instruction, LocalOp, PlainOp } from '../../classfile/instructions.ts';
import { calculate, compare } from './arithmetic.ts';
import { arrayLength, loadElement, makeArray, storeElement } from './arrays.ts';
import { invoke } from './calls.ts';
import { constantValue } from './constants.ts';
import { invokeDynamic } from './dynamic.ts';
import type { Emitter } from './Emitter.ts';
import { accessField } from './fields.ts';
import { allocate, cast, testInstance } from './objects.ts';
import { numberCode, type Value } from './values.ts';

export function translateInstruction(emitter: Emitter, instruction: Instruction): void {
  if ('field' in instruction) return accessField(emitter, instruction.op, instruction.field);
  if ('method' in instruction) return invoke(emitter, instruction.op, instruction.method);
  switch (instruction.op) {
    case 'ldc':
      return emitter.push(constantValue(emitter, instruction.constant));
    case 'iinc': {
      const code = `(${emitter.local(instruction.slot)} + ${numberCode(instruction.amount)}) | 0`;
      return emitter.store(instruction.slot, { code, effect: 'reads' });
    }
    case 'invokedynamic':
      return invokeDynamic(emitter, instruction.site);
    case 'new':
      return allocate(emitter, instruction.type);
    case 'checkcast':
      return cast(emitter, instruction.type);
    case 'instanceof':
      return testInstance(emitter, instruction.type);
    case 'newarray':
      return makeArray(emitter, instruction.descriptor, instruction.dimensions);
  }
  if ('slot' in instruction) return accessLocal(emitter, instruction.op, instruction.slot);
  translatePlain(emitter, instruction.op as PlainOp);
}

function accessLocal(emitter: Emitter, op: LocalOp, slot: number): void {
  if (op.endsWith('load')) emitter.load(slot, op === 'lload' || op === 'dload');
  else emitter.store(slot, emitter.pop());
}

function translatePlain(emitter: Emitter, op: PlainOp): void {
  if (op.endsWith('aload')) return loadElement(emitter, op[0]);
  if (op.endsWith('astore')) return storeElement(emitter, op[0]);
  if (op.startsWith('dup')) return duplicate(emitter, op.startsWith('dup2') ? 2 : 1, Number(op.split('_x')[1] ?? 0));
  if (op.includes('cmp')) return compare(emitter, op === 'lcmp' ? 0 : op.endsWith('g') ? 1 : -1);
  switch (op) {
    case 'nop':
      return;
    case 'aconst_null':
      return emitter.push({ code: 'null', effect: 'stable', label: 'null' });
    case 'pop':
    case 'pop2':
      return discard(emitter, popSlots(emitter, op === 'pop' ? 1 : 2));
    case 'swap':
      emitter.settle();
      return emitter.push(...emitter.popAll(2).reverse());
    case 'arraylength':
      return arrayLength(emitter);
    // Threads never interleave, so a lock has nothing to keep out.
    case 'monitorenter':
      return emitter.emit(`${emitter.nonNull(emitter.pop(), 'enter synchronized block')};`);
    case 'monitorexit':
      return discard(emitter, [emitter.pop()]);
    default:
      return calculate(emitter, op);
  }
}

function popSlots(emitter: Emitter, slots: number): Value[] {
  if (slots < 0) throw emitter.invalid('Half of a long or double on the operand stack');
  if (slots === 0) return [];
  const top = emitter.pop();
  return [...popSlots(emitter, slots - (top.isWide ? 2 : 1)), top];
}

function discard(emitter: Emitter, values: Value[]): void {
  for (const { code, effect } of values) if (effect === 'acts') emitter.emit(`${code};`);
}

function duplicate(emitter: Emitter, slots: number, skippedSlots: number): void {
  if (emitter.peek(1)[0].effect !== 'stable' || slots + skippedSlots > 1) emitter.settle();
  const copied = popSlots(emitter, slots);
  emitter.push(...copied, ...popSlots(emitter, skippedSlots), ...copied);
}
