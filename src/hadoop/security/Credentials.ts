import { defineClass } from '../../java/runtime/classes.ts';

/** A job's Kerberos tokens. The lab runs without Kerberos, so there are none. */
export class Credentials {
  static {
    defineClass(this, 'org.apache.hadoop.security.Credentials');
  }

  numberOfTokens(): number {
    return 0;
  }
}
