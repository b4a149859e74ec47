import { defineClass } from '../../runtime/classes.ts';
import { IllegalStateException, RuntimeException } from '../lang/exceptions.ts';

export class BufferOverflowException extends RuntimeException {
  static {
    defineClass(this, 'java.nio.BufferOverflowException');
  }
}

export class BufferUnderflowException extends RuntimeException {
  static {
    defineClass(this, 'java.nio.BufferUnderflowException');
  }
}

export class InvalidMarkException extends IllegalStateException {
  static {
    defineClass(this, 'java.nio.InvalidMarkException');
  }
}
