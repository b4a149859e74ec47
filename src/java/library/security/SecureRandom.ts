import { defineClass } from '../../runtime/classes.ts';
import { Random } from '../util/Random.ts';

/** Not secure: like all of a lab's randomness, it follows from the lab's seed. */
export class SecureRandom extends Random {
  static {
    defineClass(this, 'java.security.SecureRandom');
  }

  constructor(_seed?: Uint8Array) {
    super();
  }
}
