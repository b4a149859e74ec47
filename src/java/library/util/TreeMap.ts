import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { Cloneable } from '../lang/interfaces.ts';
import type { Compares } from './function/shapes.ts';
import type { JavaMap } from './JavaMap.ts';
import { NavigableMap } from './sortedInterfaces.ts';
import { TreeRange } from './trees/TreeRange.ts';
import { RangeMap } from './trees/views.ts';

/** A map that keeps its keys sorted. Keys that compare as equal are one key. */
export class TreeMap<Key, Value> extends RangeMap<Key, Value> {
  static {
    defineClass(this, 'java.util.TreeMap', [NavigableMap, Cloneable, Serializable]);
  }

  constructor(source: Compares<Key> | JavaMap<Key, Value> | null = null) {
    const isComparator = source === null || 'compare' in source;
    super(new TreeRange(isComparator ? source : null));
    if (!isComparator) this.putAll(source);
  }

  /** Only a map that is declared as sorted passes its order on. */
  static new$SortedMap<Key, Value>(source: RangeMap<Key, Value>): TreeMap<Key, Value> {
    const copy = new TreeMap<Key, Value>(source.comparator());
    copy.putAll(source);
    return copy;
  }

  clone(): TreeMap<Key, Value> {
    return TreeMap.new$SortedMap(this);
  }
}
