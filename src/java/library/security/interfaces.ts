import { defineInterface } from '../../runtime/classes.ts';

export abstract class PrivilegedAction<Result> {
  static {
    defineInterface(this, 'java.security.PrivilegedAction', { functional: 'run' });
  }

  abstract run(): Result;
}

export abstract class PrivilegedExceptionAction<Result> {
  static {
    defineInterface(this, 'java.security.PrivilegedExceptionAction', { functional: 'run' });
  }

  abstract run(): Result;
}
