import { defineClass } from '../../runtime/classes.ts';
import { Throwable } from './Throwable.ts';

export class Exception extends Throwable {
  static {
    defineClass(this, 'java.lang.Exception');
  }
}

export class RuntimeException extends Exception {
  static {
    defineClass(this, 'java.lang.RuntimeException');
  }
}

export class JavaError extends Throwable {
  static {
    defineClass(this, 'java.lang.Error');
  }
}

export class ArithmeticException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.ArithmeticException');
  }
}

export class ArrayStoreException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.ArrayStoreException');
  }
}

export class ClassCastException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.ClassCastException');
  }
}

export class IllegalArgumentException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.IllegalArgumentException');
  }
}

export class IllegalMonitorStateException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.IllegalMonitorStateException');
  }
}

export class IllegalStateException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.IllegalStateException');
  }
}

export class IndexOutOfBoundsException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.IndexOutOfBoundsException');
  }
}

export class NegativeArraySizeException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.NegativeArraySizeException');
  }
}

export class NullPointerException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.NullPointerException');
  }
}

export class SecurityException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.SecurityException');
  }
}

export class UnsupportedOperationException extends RuntimeException {
  static {
    defineClass(this, 'java.lang.UnsupportedOperationException');
  }
}

export class NumberFormatException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.lang.NumberFormatException');
  }
}

export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static {
    defineClass(this, 'java.lang.ArrayIndexOutOfBoundsException');
  }
}

export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static {
    defineClass(this, 'java.lang.StringIndexOutOfBoundsException');
  }
}

export class CloneNotSupportedException extends Exception {
  static {
    defineClass(this, 'java.lang.CloneNotSupportedException');
  }
}

export class InterruptedException extends Exception {
  static {
    defineClass(this, 'java.lang.InterruptedException');
  }
}

export class ReflectiveOperationException extends Exception {
  static {
    defineClass(this, 'java.lang.ReflectiveOperationException');
  }
}

export class ClassNotFoundException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.ClassNotFoundException');
  }
}

export class IllegalAccessException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.IllegalAccessException');
  }
}

export class InstantiationException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.InstantiationException');
  }
}

export class NoSuchFieldException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.NoSuchFieldException');
  }
}

export class NoSuchMethodException extends ReflectiveOperationException {
  static {
    defineClass(this, 'java.lang.NoSuchMethodException');
  }
}

export class IllegalThreadStateException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.lang.IllegalThreadStateException');
  }
}
