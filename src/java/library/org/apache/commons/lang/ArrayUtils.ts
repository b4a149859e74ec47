import { defineClass } from '../../../../../runtime/classes.ts';
import { SharedArrayUtils } from './SharedArrayUtils.ts';

export class ArrayUtils extends SharedArrayUtils {
  static {
    defineClass(this, 'org.apache.commons.lang.ArrayUtils');
  }
}
