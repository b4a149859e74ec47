import { defineClass } from '../../runtime/classes.ts';
import { Exception } from '../lang/exceptions.ts';
import type { Throwable } from '../lang/Throwable.ts';

export class GeneralSecurityException extends Exception {
  static {
    defineClass(this, 'java.security.GeneralSecurityException');
  }
}

export class NoSuchAlgorithmException extends GeneralSecurityException {
  static {
    defineClass(this, 'java.security.NoSuchAlgorithmException');
  }
}

export class PrivilegedActionException extends Exception {
  static {
    defineClass(this, 'java.security.PrivilegedActionException');
  }

  getException(): Throwable | null {
    return this.getCause();
  }
}
