import { prefixOf, slotsOf } from '../../../classfile/descriptors.ts';
import type { Prefix } from '../../../classfile/instructions.ts';
import type { Constant, VerificationType } from '../../../classfile/model.ts';
import type { Local } from './Label.ts';

/** The JVM computes with all the small types as `int`. */
export const verificationTypeOf = (descriptor: string): string => (prefixOf(descriptor) === 'i' ? 'I' : descriptor);

export const prefixOfValue = (type: VerificationType): Prefix => (typeof type === 'number' ? 'a' : prefixOf(type));

export const sizeOf = (types: readonly VerificationType[]): number =>
  types.reduce<number>((size, type) => size + (typeof type === 'number' ? 1 : slotsOf(type)), 0);

const CONSTANT_TYPES = {
  int: 'I',
  long: 'J',
  float: 'F',
  double: 'D',
  string: 'Ljava/lang/String;',
  class: 'Ljava/lang/Class;',
  methodType: 'Ljava/lang/invoke/MethodType;',
  methodHandle: 'Ljava/lang/invoke/MethodHandle;',
};

export const typeOfConstant = (constant: Constant): string =>
  constant.kind === 'dynamic' ? constant.descriptor : CONSTANT_TYPES[constant.kind];

/** The locals as a frame lists them: by slot, with `top` for a gap. */
export function frameLocals(locals: readonly Local[]): VerificationType[] {
  const types: VerificationType[] = [];
  let nextSlot = 0;
  for (const { slot, type } of locals.toSorted((one, other) => one.slot - other.slot)) {
    for (; nextSlot < slot; nextSlot++) types.push('top');
    types.push(type);
    nextSlot += sizeOf([type]);
  }
  return types;
}
