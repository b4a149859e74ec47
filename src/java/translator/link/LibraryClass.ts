import { notImplemented } from '../../library/lang/errors.ts';
import { type Class, findLibraryClass, registerClass } from '../../runtime/classes.ts';
import { LinkedClass } from './LinkedClass.ts';

/** Shared by all linkers, so that a class has one `Class` object. */
const standIns = new Map<string, Class>();

/** A class of the real JDK or the real Hadoop. If the library lacks it, an empty class stands in for it. */
export class LibraryClass extends LinkedClass {
  override get type(): Class {
    return findLibraryClass(this.javaName) ?? standIns.get(this.name) ?? this.#makeStandIn();
  }

  override get isLibrary(): boolean {
    return true;
  }

  override get isImplemented(): boolean {
    return findLibraryClass(this.javaName) !== undefined || this.#isPlainException;
  }

  /** An exception with the usual constructors needs nothing but its name. */
  get #isPlainException(): boolean {
    const isUsual = /^\((Ljava\/lang\/String;)?(Ljava\/lang\/Throwable;)?(ZZ)?\)V$/;
    return (
      this.isA(this.linker.require('java/lang/Throwable')) &&
      this.superclass!.isImplemented &&
      this.overloadsOf('<init>').every(({ descriptor }) => isUsual.test(descriptor))
    );
  }

  #makeStandIn(): Class {
    const { javaName: name, isInterface, isImplemented, superclass } = this;
    const type: Class = isImplemented
      ? class extends (superclass!.type as new () => object) {}
      : class {
          constructor() {
            throw notImplemented(name);
          }
        };
    if (!isImplemented && superclass?.superclass) {
      Object.setPrototypeOf(type, superclass.type);
      Object.setPrototypeOf(type.prototype, superclass.type.prototype);
    }
    registerClass(type, { name, isInterface, interfaces: this.interfaces.map((above) => above.type), origin: 'java' });
    standIns.set(this.name, type);
    return type;
  }
}
