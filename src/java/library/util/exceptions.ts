import { defineClass } from '../../runtime/classes.ts';
import { RuntimeException } from '../lang/exceptions.ts';

export class NoSuchElementException extends RuntimeException {
  static {
    defineClass(this, 'java.util.NoSuchElementException');
  }
}

export class InputMismatchException extends NoSuchElementException {
  static {
    defineClass(this, 'java.util.InputMismatchException');
  }
}

export class ConcurrentModificationException extends RuntimeException {
  static {
    defineClass(this, 'java.util.ConcurrentModificationException');
  }
}

export class EmptyStackException extends RuntimeException {
  static {
    defineClass(this, 'java.util.EmptyStackException');
  }
}
