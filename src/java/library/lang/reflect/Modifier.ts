import { Access } from '../../../classfile/model.ts';
import { defineClass } from '../../../runtime/classes.ts';

/** In the order of a declaration. */
const KEYWORDS = {
  public: Access.PUBLIC,
  protected: Access.PROTECTED,
  private: Access.PRIVATE,
  abstract: Access.ABSTRACT,
  static: Access.STATIC,
  final: Access.FINAL,
  transient: Access.TRANSIENT,
  volatile: Access.VOLATILE,
  synchronized: Access.SYNCHRONIZED,
  native: Access.NATIVE,
  strictfp: Access.STRICT,
  interface: Access.INTERFACE,
};

const tester =
  (flag: number) =>
  (modifiers: number): boolean =>
    (modifiers & flag) !== 0;

/** Decodes the result of `getModifiers`. */
export class Modifier {
  static {
    defineClass(this, 'java.lang.reflect.Modifier');
  }

  static readonly isPublic = tester(Access.PUBLIC);
  static readonly isProtected = tester(Access.PROTECTED);
  static readonly isPrivate = tester(Access.PRIVATE);
  static readonly isAbstract = tester(Access.ABSTRACT);
  static readonly isStatic = tester(Access.STATIC);
  static readonly isFinal = tester(Access.FINAL);
  static readonly isTransient = tester(Access.TRANSIENT);
  static readonly isVolatile = tester(Access.VOLATILE);
  static readonly isSynchronized = tester(Access.SYNCHRONIZED);
  static readonly isNative = tester(Access.NATIVE);
  static readonly isStrict = tester(Access.STRICT);
  static readonly isInterface = tester(Access.INTERFACE);

  static toString(modifiers: number): string {
    const present = Object.entries(KEYWORDS).filter(([, flag]) => modifiers & flag);
    return present.map(([keyword]) => keyword).join(' ');
  }
}
