import { defineClass } from '../../../../java/runtime/classes.ts';
import { FileRange } from '../../../execution/files/FileRange.ts';
import { Writable } from '../../../io/Writable.ts';

/** A range of bytes in one file: what one map task reads. */
export class FileSplit extends FileRange {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.FileSplit', [Writable]);
  }
}
