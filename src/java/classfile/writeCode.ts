import { AttributeWriter } from './AttributeWriter.ts';
import { ByteWriter } from './ByteWriter.ts';
import { ClassLimitError } from './errors.ts';
import type { Instruction } from './instructions.ts';
import type { Code, LocalVariable, Method } from './model.ts';
import { MAX_U2, type PoolWriter } from './PoolWriter.ts';
import { writeFrames } from './writeFrames.ts';
import { fitsShort, writeInstruction } from './writeInstruction.ts';

export function writeCode(output: ByteWriter, pool: PoolWriter, method: Method, code: Code): void {
  const { bytes, offsets } = layOut(code.instructions, pool);
  if (bytes.length > MAX_U2) throw new ClassLimitError('code', method);
  const isOutOfReach = (instruction: Instruction, index: number): boolean =>
    'target' in instruction && instruction.op[0] === 'i' && !fitsShort(offsets[instruction.target] - offsets[index]);
  if (code.instructions.some(isOutOfReach)) throw new ClassLimitError('branch', method);

  output.u2(code.maxStack).u2(code.maxLocals).u4(bytes.length).append(bytes);
  output.list(code.handlers, ({ start, end, target, catchType }) =>
    output.u2(offsets[start]).u2(offsets[end]).u2(offsets[target]).u2(pool.className(catchType)),
  );
  const writeLocal = (table: ByteWriter, { start, end, name, slot }: LocalVariable, type: string): void => {
    table.u2(offsets[start]).u2(offsets[end] - offsets[start]);
    table.u2(pool.text(name)).u2(pool.text(type)).u2(slot);
  };
  const genericLocals = code.locals.filter(({ signature }) => signature);
  new AttributeWriter(pool)
    .addTable('LineNumberTable', code.lines, (table, { start, line }) => table.u2(offsets[start]).u2(line))
    .addTable('LocalVariableTable', code.locals, (table, local) => writeLocal(table, local, local.descriptor))
    .addTable('LocalVariableTypeTable', genericLocals, (table, local) => writeLocal(table, local, local.signature!))
    .add('StackMapTable', code.frames, (table, frames) => writeFrames(table, pool, frames, offsets))
    .writeTo(output);
}

/** A jump needs the offset of its target, and a far jump moves later offsets, so write until they stay put. */
function layOut(instructions: Instruction[], pool: PoolWriter): { bytes: Uint8Array; offsets: number[] } {
  let assumed: number[] | undefined;
  for (;;) {
    const output = new ByteWriter();
    const offsets = [0];
    let isSettled = true;
    instructions.forEach((instruction, index) => {
      const distanceTo = (position: number): number => {
        isSettled &&= assumed !== undefined;
        return assumed ? assumed[position] - assumed[index] : 0;
      };
      offsets.push(writeInstruction(output, pool, instruction, distanceTo).length);
      if (assumed && assumed[index + 1] !== output.length) isSettled = false;
    });
    if (isSettled || output.length > MAX_U2) return { bytes: output.toBytes(), offsets };
    assumed = offsets;
  }
}
