import { IOException } from '../../../java/library/io/exceptions.ts';
import type { Class } from '../../../java/runtime/classes.ts';
import { classOf, nameOfClass } from '../../../java/runtime/objects.ts';
import type { Writable } from '../Writable.ts';

/** A subclass will not do: the file records one class name for all its keys, and one for all its values. */
export function checkClass(field: Writable, expected: Class, role: 'key' | 'value', show = nameOfItsClass): void {
  if (classOf(field) !== expected) {
    throw new IOException(`wrong ${role} class: ${show(field)} is not class ${nameOfClass(expected)}`);
  }
}

const nameOfItsClass = (field: Writable): string => nameOfClass(classOf(field));
