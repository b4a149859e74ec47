import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { Cloneable } from '../lang/interfaces.ts';
import { checkSizing, HashedMap } from './hashing/HashedMap.ts';
import { HashMapBuckets } from './hashing/HashMapBuckets.ts';
import type { JavaMap } from './JavaMap.ts';

export type BucketsType = new <Key, Value>(
  capacity: number,
  loadFactor: number,
  accessOrder: boolean,
) => HashMapBuckets<Key, Value>;

export const BUCKETS = Symbol('buckets');

/** A map that finds keys by their `hashCode` and `equals`. Its order looks arbitrary. */
export class HashMap<Key, Value> extends HashedMap<Key, Value> {
  static {
    defineClass(this, 'java.util.HashMap', [Cloneable, Serializable]);
  }

  static readonly [BUCKETS]: BucketsType = HashMapBuckets;

  constructor(capacityOrContents?: number | JavaMap<Key, Value>, loadFactor = 0.75, accessOrder = false) {
    const isSized = typeof capacityOrContents === 'number';
    if (isSized) checkSizing(capacityOrContents, loadFactor);
    const capacity = isSized ? Math.max(capacityOrContents, 1) : 0;
    super(new new.target[BUCKETS](capacity, loadFactor, accessOrder), isSized ? undefined : capacityOrContents);
  }

  clone(): HashMap<Key, Value> {
    return new HashMap(this);
  }
}
