import { defineClass } from '../../runtime/classes.ts';
import { hashOfString, identityHashOf } from '../../runtime/objects.ts';
import { HashedMap } from './hashing/HashedMap.ts';
import { HashMapBuckets } from './hashing/HashMapBuckets.ts';
import type { JavaMap } from './JavaMap.ts';

class IdentityBuckets<Key, Value> extends HashMapBuckets<Key, Value> {
  override hash(key: unknown): number {
    return typeof key === 'string' ? hashOfString(key) : key === null ? 0 : identityHashOf(key as object);
  }

  protected override isSameKey(key: unknown, other: Key): boolean {
    return key === other;
  }
}

/** A map that tells keys apart with `==`. */
export class IdentityHashMap<Key, Value> extends HashedMap<Key, Value> {
  static {
    defineClass(this, 'java.util.IdentityHashMap');
  }

  constructor(sizeOrContents?: number | JavaMap<Key, Value>) {
    super(new IdentityBuckets(0, 0.75), typeof sizeOrContents === 'number' ? undefined : sizeOrContents);
  }
}

/** Its entries stay, as they would on a JVM whose collector has not yet run. */
export class WeakHashMap<Key, Value> extends HashedMap<Key, Value> {
  static {
    defineClass(this, 'java.util.WeakHashMap');
  }

  constructor(capacityOrContents?: number | JavaMap<Key, Value>) {
    super(new HashMapBuckets(0, 0.75), typeof capacityOrContents === 'number' ? undefined : capacityOrContents);
  }
}
