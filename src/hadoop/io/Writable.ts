import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { defineInterface } from '../../java/runtime/classes.ts';

/** A value that Hadoop can turn into bytes and back. It needs a constructor without arguments. */
export abstract class Writable {
  static {
    defineInterface(this, 'org.apache.hadoop.io.Writable', { recognisedBy: ['write', 'readFields'] });
  }

  /** Writes every field. */
  abstract write(out: DataOutput): void;

  /** Replaces every field, reading them in the order in which `write` wrote them. */
  abstract readFields(input: DataInput): void;
}
