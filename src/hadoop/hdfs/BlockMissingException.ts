import { IOException } from '../../java/library/io/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class BlockMissingException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.BlockMissingException');
  }
}
