import { IOException } from '../../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';

export class SafeModeException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.server.namenode.SafeModeException');
  }
}
