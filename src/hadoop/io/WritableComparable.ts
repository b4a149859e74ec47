import { Comparable } from '../../java/library/lang/interfaces.ts';
import { defineInterface } from '../../java/runtime/classes.ts';
import { Writable } from './Writable.ts';

/** A Writable that can be sorted, and so can be a key. Give it a `hashCode` too: that picks its reducer. */
export abstract class WritableComparable<Other = unknown> extends Writable {
  static {
    defineInterface(this, 'org.apache.hadoop.io.WritableComparable', {
      interfaces: [Comparable],
      recognisedBy: ['write', 'readFields', 'compareTo'],
    });
  }

  /** Negative if this one comes first, zero if the two are the same key, positive otherwise. */
  abstract compareTo(other: Other): number;
}
