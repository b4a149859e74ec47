import { ByteReader } from './ByteReader.ts';
import { ClassFileError } from './errors.ts';
import { fallsThrough, type Instruction } from './instructions.ts';
import type { Code, LocalVariable } from './model.ts';
import type { PoolReader } from './PoolReader.ts';
import { splitAttributes } from './readAttributes.ts';
import { readInstruction } from './readInstruction.ts';

/** From the byte offset of each instruction, and of the end, to its index. */
type Positions = ReadonlyMap<number, number>;

export function readCode(input: ByteReader, pool: PoolReader): Code {
  const maxStack = input.u2();
  const maxLocals = input.u2();
  const { instructions, positions } = readInstructions(new ByteReader(input.take(input.u4())), pool);
  const handlers = input.list(() => ({
    start: positionAt(positions, input.u2()),
    end: positionAt(positions, input.u2()),
    target: targetAt(positions, input.u2()),
    catchType: pool.optionalClassName(input.u2()),
  }));
  const attributes = splitAttributes(input, pool);
  const table = <Row>(name: string, readRow: (rows: ByteReader) => Row): Row[] =>
    attributes.flatMap((found) => (found.name === name ? found.input.list(() => readRow(found.input)) : []));

  // Tools that rewrite classes leave line numbers in the middle of instructions, and the JVM does not mind.
  const lines = table('LineNumberTable', (rows) => ({ start: positions.get(rows.u2()) ?? -1, line: rows.u2() }))
    .filter(({ start }) => start >= 0)
    .sort((left, right) => left.start - right.start);
  const locals = table('LocalVariableTable', (rows) => readLocal(rows, pool, positions));
  for (const generic of table('LocalVariableTypeTable', (rows) => readLocal(rows, pool, positions))) {
    const local = locals.find(({ start, slot }) => start === generic.start && slot === generic.slot);
    if (local) local.signature = generic.descriptor;
  }
  return { maxStack, maxLocals, instructions, handlers, lines, locals };
}

function readInstructions(input: ByteReader, pool: PoolReader): { instructions: Instruction[]; positions: Positions } {
  const instructions: Instruction[] = [];
  const positions = new Map([[0, 0]]);
  do {
    instructions.push(readInstruction(input, pool));
    positions.set(input.position, instructions.length);
  } while (!input.atEnd);
  if (fallsThrough(instructions.at(-1)!)) throw new ClassFileError('Control flow falls through code end');

  for (const instruction of instructions) {
    if ('target' in instruction) instruction.target = targetAt(positions, instruction.target);
    if (instruction.op !== 'switch') continue;
    instruction.defaultTarget = targetAt(positions, instruction.defaultTarget);
    for (const branch of instruction.cases) branch.target = targetAt(positions, branch.target);
  }
  return { instructions, positions };
}

function readLocal(input: ByteReader, pool: PoolReader, positions: Positions): LocalVariable {
  const offset = input.u2();
  return {
    start: positionAt(positions, offset),
    end: positionAt(positions, offset + input.u2()),
    name: pool.text(input.u2()),
    descriptor: pool.text(input.u2()),
    slot: input.u2(),
  };
}

function positionAt(positions: Positions, offset: number): number {
  const position = positions.get(offset);
  if (position === undefined) throw new ClassFileError(`No instruction starts at offset ${offset}`);
  return position;
}

function targetAt(positions: Positions, offset: number): number {
  const position = positionAt(positions, offset);
  if (position === positions.size - 1) throw new ClassFileError('Jump past the end of the code');
  return position;
}
