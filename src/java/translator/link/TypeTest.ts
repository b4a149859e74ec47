import { classOfDescriptor } from '../../classfile/descriptors.ts';
import type { Class } from '../../runtime/classes.ts';
import { failedCast } from '../../runtime/objects.ts';
import type { LinkedClass } from './LinkedClass.ts';
import type { Linker } from './Linker.ts';

/** Their instances are not objects that inherit from the class. */
const FOREIGN = new Set(['java/lang/Object', 'java/lang/String', 'java/lang/Class']);

/** One cast or `instanceof`, which remembers the classes that last passed and failed it. */
export class TypeTest {
  readonly type: Class;
  /** Whether JavaScript's `instanceof` gives the answer. */
  readonly isNative: boolean;
  lastAccepted: unknown = TypeTest;

  readonly #linker: Linker;
  #lastRefused: unknown = TypeTest;
  /** Undefined for an array. */
  readonly #target: LinkedClass | undefined;

  constructor(linker: Linker, descriptor: string) {
    this.#linker = linker;
    this.type = linker.typeOf(descriptor);
    this.#target = descriptor[0] === 'L' ? linker.require(classOfDescriptor(descriptor)) : undefined;
    this.isNative = !!this.#target?.isImplemented && !this.#target.isInterface && !FOREIGN.has(this.#target.name);
  }

  accepts(value: unknown): boolean {
    if (value == null) return false;
    if (value.constructor === this.lastAccepted) return true;
    if (value.constructor === this.#lastRefused) return false;
    const isAccepted = this.#linker.isInstance(value, this.type);
    // All arrays of objects have one constructor, so it says nothing when the target is an array.
    if (this.#target && isAccepted) this.lastAccepted = value.constructor;
    else if (this.#target) this.#lastRefused = value.constructor;
    return isAccepted;
  }

  cast(value: unknown): unknown {
    if (value == null || this.accepts(value)) return value;
    // The library may implement an interface with an object literal.
    if (this.#target?.isInterface && value.constructor === Object) return value;
    throw failedCast(value, this.type);
  }
}
