import { defineClass } from '../../../java/runtime/classes.ts';

export class TokenCache {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.security.TokenCache');
  }

  /** Input and output formats call it for their paths. Without Kerberos it does nothing, in Hadoop too. */
  static obtainTokensForNamenodes(): void {}
}
