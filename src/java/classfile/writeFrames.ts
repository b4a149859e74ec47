// The StackMapTable attribute (JVMS 4.7.4), where each frame says only how it differs from the one before.
import type { ByteWriter } from './ByteWriter.ts';
import { classOfDescriptor } from './descriptors.ts';
import type { Frame, VerificationType } from './model.ts';
import type { PoolWriter } from './PoolWriter.ts';

const SIMPLE_TYPES: readonly VerificationType[] = ['top', 'I', 'F', 'D', 'J', 'null', 'uninitializedThis'];
const OBJECT_TYPE = 7;
const UNINITIALIZED_TYPE = 8;

const SHORT_DELTAS = 64;
const ONE_ON_STACK_EXTENDED = 247;
/** Up to three below it drop that many locals, and up to three above it add them. */
const SAME_EXTENDED = 251;
const FULL = 255;

export function writeFrames(output: ByteWriter, pool: PoolWriter, frames: Frame[], offsets: number[]): void {
  const writeType = (type: VerificationType): ByteWriter => {
    if (typeof type === 'number') return output.u1(UNINITIALIZED_TYPE).u2(offsets[type]);
    if (SIMPLE_TYPES.includes(type)) return output.u1(SIMPLE_TYPES.indexOf(type));
    return output.u1(OBJECT_TYPE).u2(pool.className(classOfDescriptor(type)));
  };

  output.list(frames, ({ start, locals, stack }, index) => {
    const previous = frames[index - 1] as Frame | undefined;
    const delta = offsets[start] - (previous ? offsets[previous.start] + 1 : 0);
    const growth = previous ? growthOf(previous.locals, locals) : NaN;
    if (growth === 0 && stack.length <= 1) {
      if (delta < SHORT_DELTAS) output.u1(stack.length * SHORT_DELTAS + delta);
      else output.u1(stack.length === 0 ? SAME_EXTENDED : ONE_ON_STACK_EXTENDED).u2(delta);
      stack.forEach(writeType);
    } else if (Math.abs(growth) <= 3 && stack.length === 0) {
      output.u1(SAME_EXTENDED + growth).u2(delta);
      locals.slice(locals.length - growth).forEach(writeType);
    } else {
      output.u1(FULL).u2(delta).list(locals, writeType).list(stack, writeType);
    }
  });
}

/** NaN unless one list is the start of the other. */
const growthOf = (before: VerificationType[], after: VerificationType[]): number =>
  before.every((type, index) => index >= after.length || type === after[index]) ? after.length - before.length : NaN;
