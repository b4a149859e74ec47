import { currentLinker } from '../../launcher/linkers.ts';
import { COMPONENT, isJavaArray, type JavaArray, type ObjectArray } from '../../runtime/arrays.ts';
import { infoOf } from '../../runtime/classes.ts';
import { classOf, nameOfClass } from '../../runtime/objects.ts';
import { ArrayIndexOutOfBoundsException, ArrayStoreException, NullPointerException } from './exceptions.ts';

/** `System.arraycopy`. */
export function arraycopy(source: unknown, from: number, target: unknown, to: number, length: number): void {
  if (source === null || target === null) throw new NullPointerException();
  requireArray(source, 'source');
  requireArray(target, 'destination');
  if (source.constructor !== target.constructor) {
    throw new ArrayStoreException(
      `arraycopy: type mismatch: can not copy ${kindOf(source)}[] into ${kindOf(target)}[]`,
    );
  }
  requireRange(source, from, length, 'source');
  requireRange(target, to, length, 'destination');
  if (source === target) source.copyWithin(to, from, from + length);
  else if (Array.isArray(source)) copyObjects(source, from, target as unknown[], to, length);
  else (target as Int32Array).set((source as Int32Array).subarray(from, from + length), to);
}

function copyObjects(source: ObjectArray, from: number, target: ObjectArray, to: number, length: number): void {
  const required = source[COMPONENT] === target[COMPONENT] ? undefined : target[COMPONENT];
  for (let index = 0; index < length; index++) {
    const element = source[from + index];
    if (required && element !== null && !currentLinker().isInstance(element, required)) {
      throw new ArrayStoreException(
        `arraycopy: element type mismatch: can not cast one of the elements of ${componentName(source)}[] ` +
          `to the type of the destination array, ${nameOfClass(required)}`,
      );
    }
    target[to + index] = element;
  }
}

const componentName = (array: JavaArray): string => nameOfClass(infoOf(classOf(array))!.component!);

const kindOf = (array: JavaArray): string => (Array.isArray(array) ? 'object array' : componentName(array));

function requireArray(value: unknown, role: string): asserts value is JavaArray {
  if (isJavaArray(value)) return;
  throw new ArrayStoreException(`arraycopy: ${role} type ${nameOfClass(classOf(value))} is not an array`);
}

function requireRange(array: JavaArray, start: number, length: number, role: string): void {
  if (start >= 0 && length >= 0 && start + length <= array.length) return;
  const bounds = `out of bounds for ${kindOf(array)}[${array.length}]`;
  const fail = (problem: string): Error => new ArrayIndexOutOfBoundsException(`arraycopy: ${problem}`);
  if (start < 0) throw fail(`${role} index ${start} ${bounds}`);
  throw fail(length < 0 ? `length ${length} is negative` : `last ${role} index ${start + length} ${bounds}`);
}
