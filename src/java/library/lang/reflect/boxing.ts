import { loadLibraryClass } from '../../../runtime/classes.ts';
import { BOXES } from '../../../translator/link/boxes.ts';

export type Primitive = number | bigint | boolean;

export function box(value: Primitive, descriptor: string): unknown {
  const type: { valueOf(value: Primitive): unknown } = loadLibraryClass(BOXES.get(descriptor)!.replaceAll('/', '.'));
  return type.valueOf(value);
}

export const unbox = (boxed: unknown): Primitive => (boxed as { value: Primitive }).value;
