import { nonNull } from '../../lang/nonNull.ts';
import { type Enumeration, IteratorEnumeration } from '../Enumeration.ts';
import { HashedMap } from './HashedMap.ts';

/** What `Hashtable` and `ConcurrentHashMap` share. Their tables refuse a null key. */
export abstract class NullFreeMap<Key, Value> extends HashedMap<Key, Value> {
  override put(key: Key, value: Value): Value | null {
    return super.put(key, nonNull(value));
  }

  override putIfAbsent(key: Key, value: Value): Value | null {
    return super.putIfAbsent(key, nonNull(value));
  }

  contains(value: unknown): boolean {
    return this.containsValue(nonNull(value));
  }

  keys(): Enumeration<Key> {
    return new IteratorEnumeration(this.keySet().iterator());
  }

  elements(): Enumeration<Value> {
    return new IteratorEnumeration(this.values().iterator());
  }
}
