import { isReference } from '../../../classfile/descriptors.ts';
import { classOf, nameOfClass } from '../../../runtime/objects.ts';
import { BOXES } from '../../../translator/link/boxes.ts';
import type { Linker } from '../../../translator/link/Linker.ts';
import { TypeTest } from '../../../translator/link/TypeTest.ts';

/** The primitive types that widen to each one. */
const NARROWER: Readonly<Record<string, string>> = { S: 'B', I: 'BS', J: 'BSI', F: 'BSIJ', D: 'BSIJF' };

/** Whether reflection may pass a boxed value where the type is wanted. */
export function isAssignable(linker: Linker, value: unknown, descriptor: string): boolean {
  if (isReference(descriptor)) return value === null || new TypeTest(linker, descriptor).accepts(value);
  const box = value === null ? undefined : nameOfClass(classOf(value)).replaceAll('.', '/');
  const sources = Array.from(descriptor + (NARROWER[descriptor] ?? ''));
  return sources.some((source) => BOXES.get(source) === box);
}
