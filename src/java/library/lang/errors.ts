import { defineClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { JavaError } from './exceptions.ts';
import { Throwable } from './Throwable.ts';

export class AssertionError extends JavaError {
  static {
    defineClass(this, 'java.lang.AssertionError');
  }

  constructor(detail?: unknown, cause?: Throwable | null) {
    super(detail === undefined ? null : stringOf(detail), detail instanceof Throwable ? detail : cause);
  }
}

export class VirtualMachineError extends JavaError {
  static {
    defineClass(this, 'java.lang.VirtualMachineError');
  }
}

export class InternalError extends VirtualMachineError {
  static {
    defineClass(this, 'java.lang.InternalError');
  }
}

export class OutOfMemoryError extends VirtualMachineError {
  static {
    defineClass(this, 'java.lang.OutOfMemoryError');
  }
}

export class StackOverflowError extends VirtualMachineError {
  static {
    defineClass(this, 'java.lang.StackOverflowError');
  }
}

export class UnknownError extends VirtualMachineError {
  static {
    defineClass(this, 'java.lang.UnknownError');
  }
}

export class ThreadDeath extends JavaError {
  static {
    defineClass(this, 'java.lang.ThreadDeath');
  }
}

export class LinkageError extends JavaError {
  static {
    defineClass(this, 'java.lang.LinkageError');
  }
}

export class BootstrapMethodError extends LinkageError {
  static {
    defineClass(this, 'java.lang.BootstrapMethodError');
  }
}

export class ClassCircularityError extends LinkageError {
  static {
    defineClass(this, 'java.lang.ClassCircularityError');
  }
}

export class ClassFormatError extends LinkageError {
  static {
    defineClass(this, 'java.lang.ClassFormatError');
  }
}

export class UnsupportedClassVersionError extends ClassFormatError {
  static {
    defineClass(this, 'java.lang.UnsupportedClassVersionError');
  }
}

export class NoClassDefFoundError extends LinkageError {
  static {
    defineClass(this, 'java.lang.NoClassDefFoundError');
  }
}

export class UnsatisfiedLinkError extends LinkageError {
  static {
    defineClass(this, 'java.lang.UnsatisfiedLinkError');
  }
}

export class VerifyError extends LinkageError {
  static {
    defineClass(this, 'java.lang.VerifyError');
  }
}

export class IncompatibleClassChangeError extends LinkageError {
  static {
    defineClass(this, 'java.lang.IncompatibleClassChangeError');
  }
}

export class AbstractMethodError extends IncompatibleClassChangeError {
  static {
    defineClass(this, 'java.lang.AbstractMethodError');
  }
}

export class IllegalAccessError extends IncompatibleClassChangeError {
  static {
    defineClass(this, 'java.lang.IllegalAccessError');
  }
}

export class InstantiationError extends IncompatibleClassChangeError {
  static {
    defineClass(this, 'java.lang.InstantiationError');
  }
}

export class NoSuchFieldError extends IncompatibleClassChangeError {
  static {
    defineClass(this, 'java.lang.NoSuchFieldError');
  }
}

export class NoSuchMethodError extends IncompatibleClassChangeError {
  static {
    defineClass(this, 'java.lang.NoSuchMethodError');
  }
}

export class ExceptionInInitializerError extends LinkageError {
  static {
    defineClass(this, 'java.lang.ExceptionInInitializerError');
  }

  constructor(detail: string | Throwable | null = null) {
    super(typeof detail === 'string' ? detail : null, typeof detail === 'string' ? null : detail);
  }

  getException(): Throwable | null {
    return this.getCause();
  }
}

/** The error for a real class or member that the lab lacks. Being an `Error`, it passes `catch (Exception e)`. */
export const notImplemented = (name: string): UnsatisfiedLinkError =>
  new UnsatisfiedLinkError(`Howdah does not implement ${name}`);
