import type { ByteReader } from './ByteReader.ts';
import { descriptorOfClass } from './descriptors.ts';
import { ClassFileError } from './errors.ts';
import type { Instruction, JumpOp, LocalOp, PlainOp, SwitchInstruction } from './instructions.ts';
import type { Literal } from './model.ts';
import { ARRAY_TYPES, FIRST_ARRAY_TYPE, MNEMONICS, type Mnemonic } from './opcodes.ts';
import type { PoolReader } from './PoolReader.ts';

const LOCAL_OP = /^([ilfda](load|store)|ret)$/;
const isLocalOp = (name: string): name is LocalOp => LOCAL_OP.test(name);
const isJumpOp = (name: string): name is JumpOp => name.startsWith('if') || name === 'goto' || name === 'jsr';

/** The meaning of each mnemonic that carries its operand in its name, such as `iload_1` and `iconst_m1`. */
const SHORTHANDS = new Map<Mnemonic, Instruction>();
for (const mnemonic of MNEMONICS) {
  const [, stem, digits] = /^(\w+)_(m1|\d)$/.exec(mnemonic) ?? [];
  if (!stem) continue;
  const value = digits === 'm1' ? -1 : Number(digits);
  SHORTHANDS.set(
    mnemonic,
    isLocalOp(stem) ? { op: stem, slot: value } : { op: 'ldc', constant: literalOf(stem[0], value) },
  );
}

function literalOf(prefix: string, value: number): Literal {
  if (prefix === 'l') return { kind: 'long', value: BigInt(value) };
  if (prefix === 'i') return { kind: 'int', value };
  return { kind: prefix === 'f' ? 'float' : 'double', value };
}

/** Jump targets come out as byte offsets. */
export function readInstruction(input: ByteReader, pool: PoolReader): Instruction {
  const start = input.position;
  const op = readMnemonic(input);
  switch (op) {
    case 'bipush':
    case 'sipush':
      return { op: 'ldc', constant: { kind: 'int', value: op === 'bipush' ? input.s1() : input.s2() } };
    case 'ldc':
    case 'ldc_w':
    case 'ldc2_w':
      return { op: 'ldc', constant: pool.constant(op === 'ldc' ? input.u1() : input.u2()) };
    case 'iinc':
      return { op, slot: input.u1(), amount: input.s1() };
    case 'wide':
      return readWide(input);
    case 'goto_w':
    case 'jsr_w':
      return { op: op === 'goto_w' ? 'goto' : 'jsr', target: start + input.s4() };
    case 'tableswitch':
    case 'lookupswitch':
      return readSwitch(input, op, start);
    case 'getstatic':
    case 'putstatic':
    case 'getfield':
    case 'putfield':
      return { op, field: pool.member(input.u2(), 'field') };
    case 'invokevirtual':
    case 'invokespecial':
    case 'invokestatic':
      return { op, method: pool.member(input.u2(), 'method') };
    // These two end in two bytes that say nothing new.
    case 'invokeinterface':
      return { op, method: pool.member(input.u4() >>> 16, 'method') };
    case 'invokedynamic':
      return { op, site: pool.callSite(input.u4() >>> 16) };
    case 'new':
    case 'checkcast':
    case 'instanceof':
      return { op, type: pool.className(input.u2()) };
    case 'newarray':
      return newArray(`[${ARRAY_TYPES.charAt(input.u1() - FIRST_ARRAY_TYPE)}`, 1);
    case 'anewarray':
      return newArray(`[${descriptorOfClass(pool.className(input.u2()))}`, 1);
    case 'multianewarray':
      return newArray(pool.className(input.u2()), input.u1());
  }
  const shorthand = SHORTHANDS.get(op);
  if (shorthand) return { ...shorthand };
  if (isJumpOp(op)) return { op, target: start + input.s2() };
  return isLocalOp(op) ? { op, slot: input.u1() } : { op: op as PlainOp };
}

function readMnemonic(input: ByteReader): Mnemonic {
  const opcode = input.u1();
  if (opcode >= MNEMONICS.length) throw new ClassFileError(`Illegal opcode ${opcode}`);
  return MNEMONICS[opcode];
}

function readWide(input: ByteReader): Instruction {
  const op = readMnemonic(input);
  if (op === 'iinc') return { op, slot: input.u2(), amount: input.s2() };
  if (isLocalOp(op)) return { op, slot: input.u2() };
  throw new ClassFileError(`Illegal wide form of ${op}`);
}

function readSwitch(input: ByteReader, op: 'tableswitch' | 'lookupswitch', start: number): SwitchInstruction {
  input.skip(-input.position & 3);
  const defaultTarget = start + input.s4();
  const low = op === 'tableswitch' ? input.s4() : null;
  const count = low === null ? input.s4() : input.s4() - low + 1;
  const cases = input.list(
    (index) => ({ key: low === null ? input.s4() : low + index, target: start + input.s4() }),
    count,
  );
  return { op: 'switch', cases: cases.filter(({ target }) => target !== defaultTarget), defaultTarget };
}

function newArray(descriptor: string, dimensions: number): Instruction {
  const isValid = dimensions > 0 && descriptor.length > dimensions && descriptor.startsWith('['.repeat(dimensions));
  if (!isValid) throw new ClassFileError('Illegal array type');
  return { op: 'newarray', descriptor, dimensions };
}
