import { defineClass } from '../../../../../runtime/classes.ts';
import { SharedArrayUtils } from '../lang/SharedArrayUtils.ts';

export class ArrayUtils extends SharedArrayUtils {
  static {
    defineClass(this, 'org.apache.commons.lang3.ArrayUtils');
  }
}
