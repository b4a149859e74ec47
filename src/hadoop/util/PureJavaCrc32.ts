import { CRC32 } from '../../java/library/util/zip/CRC32.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class PureJavaCrc32 extends CRC32 {
  static {
    defineClass(this, 'org.apache.hadoop.util.PureJavaCrc32');
  }
}
