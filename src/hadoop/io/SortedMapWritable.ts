import { SortedMap } from '../../java/library/util/sortedInterfaces.ts';
import { TreeMap } from '../../java/library/util/TreeMap.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { classOf, nameOfClass } from '../../java/runtime/objects.ts';
import { AbstractMapWritable, backing } from './AbstractMapWritable.ts';
import type { Writable } from './Writable.ts';
import type { WritableComparable } from './WritableComparable.ts';

/** A sorted map of Writables, as a value. As in Hadoop, `readFields` adds to the entries that are already there. */
export class SortedMapWritable<Key extends WritableComparable> extends AbstractMapWritable<
  Key,
  TreeMap<Key, Writable>
> {
  static {
    defineClass(this, 'org.apache.hadoop.io.SortedMapWritable', [SortedMap]);
  }

  constructor(original?: SortedMapWritable<Key>) {
    super(new TreeMap(), original);
  }

  comparator(): null {
    return null;
  }

  firstKey(): Key {
    return this[backing].firstKey();
  }

  lastKey(): Key {
    return this[backing].lastKey();
  }

  headMap(end: Key): SortedMap<Key, Writable> {
    return this[backing].headMap(end);
  }

  tailMap(start: Key): SortedMap<Key, Writable> {
    return this[backing].tailMap(start);
  }

  subMap(start: Key, end: Key): SortedMap<Key, Writable> {
    return this[backing].subMap(start, end);
  }

  /** Hadoop's class has no `toString` of its own. */
  override toString(): string {
    return `${nameOfClass(classOf(this))}@${(this.hashCode() >>> 0).toString(16)}`;
  }
}
