import { Enum } from '../../../java/library/lang/Enum.ts';
import { defineClass } from '../../../java/runtime/classes.ts';

/** What a SequenceFile compresses: nothing, each value, or blocks of keys and values. */
export class CompressionType extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.io.SequenceFile$CompressionType');
  }

  static readonly NONE = new CompressionType('NONE');
  static readonly RECORD = new CompressionType('RECORD');
  static readonly BLOCK = new CompressionType('BLOCK');
}
