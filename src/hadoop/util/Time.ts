import { System } from '../../java/library/lang/System.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class Time {
  static {
    defineClass(this, 'org.apache.hadoop.util.Time');
  }

  static now(): bigint {
    return System.currentTimeMillis();
  }

  static monotonicNow(): bigint {
    return System.nanoTime() / 1_000_000n;
  }

  static monotonicNowNanos(): bigint {
    return System.nanoTime();
  }
}
