import { defineClass } from '../../../runtime/classes.ts';
import { ReflectiveOperationException, RuntimeException } from '../exceptions.ts';
import type { Throwable } from '../Throwable.ts';

/** Wraps what a method or a constructor threw when it was called by reflection. */
export class InvocationTargetException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.reflect.InvocationTargetException');
  }

  constructor(target: Throwable | null = null, message: string | null = null) {
    super(message, target);
  }

  getTargetException(): Throwable | null {
    return this.getCause();
  }
}

export class UndeclaredThrowableException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.reflect.UndeclaredThrowableException');
  }

  constructor(undeclared: Throwable | null, message: string | null = null) {
    super(message, undeclared);
  }

  getUndeclaredThrowable(): Throwable | null {
    return this.getCause();
  }
}
