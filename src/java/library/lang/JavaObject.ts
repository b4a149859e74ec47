import { defineClass } from '../../runtime/classes.ts';

/** `new Object()` and `Object.class`. No class extends it: its methods are the functions in `runtime/objects.ts`. */
export class JavaObject {
  static {
    defineClass(this, 'java.lang.Object');
  }
}
