import { defineInterface } from '../../java/runtime/classes.ts';

/** Is told now and then that a long operation is still going. */
export abstract class Progressable {
  static {
    defineInterface(this, 'org.apache.hadoop.util.Progressable', { functional: 'progress' });
  }

  abstract progress(): void;
}
