// Finds the TypeScript member that implements a Java method.
import { typeNameOf } from '../../classfile/descriptors.ts';
import type { Class } from '../../runtime/classes.ts';
import type { LinkedClass } from './LinkedClass.ts';
import type { LinkedMethod } from './LinkedMethod.ts';

export type Member = (this: unknown, ...args: unknown[]) => unknown;

/** Their instance methods are static members that take the receiver first. */
export const RECEIVER_FIRST = new Set(['java/lang/String', 'java/lang/Class']);

/** A field gives way to a method of the same name. */
export const fieldKeyOf = (owner: LinkedClass, name: string): string =>
  owner.overloadsOf(name).length > 0 ? `${name}$field` : name;

/** Such as `append$char`. It is the plain name for a method without parameters. */
export function suffixedName({ name, type, isConstructor }: LinkedMethod): string {
  const simpleName = (descriptor: string): string =>
    typeNameOf(descriptor)
      .replace(/.*[.$]/, '')
      .replaceAll('[]', 'Array');
  return [isConstructor ? 'new' : name, ...type.parameters.map(simpleName)].join('$');
}

/** A method of a class or a prototype, unless it is one that JavaScript gives to all. */
export function memberOf(holder: object, name: string): Member | undefined {
  const member: unknown = Reflect.get(holder, name);
  const builtIns = typeof holder === 'function' ? Function.prototype : Object.prototype;
  const isBuiltIn = name in builtIns && member === Reflect.get(builtIns, name);
  return typeof member === 'function' && !isBuiltIn ? (member as Member) : undefined;
}

export const findStatic = (type: Class, method: LinkedMethod): string | undefined =>
  [suffixedName(method), method.name].find((name) => memberOf(type, name));

/** A static member that stands for a constructor. */
export const findFactory = (type: Class, constructor: LinkedMethod): string | undefined =>
  [suffixedName(constructor), 'new'].find((name) => Object.hasOwn(type, name));

/** The library method that a class inherits under one of these names. */
export function findInherited(heir: LinkedClass, names: string[]): { name: string; member: Member } | undefined {
  for (const above of heir.supertypes) {
    if (!above.isLibrary) continue;
    for (const name of names) {
      const member = memberOf(above.type.prototype, name);
      if (member) return { name, member };
    }
  }
  return undefined;
}
