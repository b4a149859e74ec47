import type { DataInput } from '../../java/library/io/DataInput.ts';
import { HashMap } from '../../java/library/util/HashMap.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { AbstractMapWritable } from './AbstractMapWritable.ts';
import type { Writable } from './Writable.ts';

/** A hash map from Writables to Writables, as a value. */
export class MapWritable extends AbstractMapWritable<Writable, HashMap<Writable, Writable>> {
  static {
    defineClass(this, 'org.apache.hadoop.io.MapWritable');
  }

  constructor(original?: MapWritable) {
    super(new HashMap(), original);
  }

  override readFields(input: DataInput): void {
    this.clear();
    super.readFields(input);
  }

  override hashCode(): number {
    return (1 + super.hashCode()) | 0;
  }
}
