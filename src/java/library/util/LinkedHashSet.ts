import { defineClass } from '../../runtime/classes.ts';
import { CREATE_MAP, HashSet } from './HashSet.ts';
import { LinkedHashMap } from './LinkedHashMap.ts';

/** A hash set that remembers the order in which elements were added. */
export class LinkedHashSet<Element> extends HashSet<Element> {
  static {
    defineClass(this, 'java.util.LinkedHashSet');
  }

  static override [CREATE_MAP]<Key>(capacity: number, loadFactor?: number): LinkedHashMap<Key, unknown> {
    return new LinkedHashMap(capacity, loadFactor);
  }

  override clone(): LinkedHashSet<Element> {
    return new LinkedHashSet(this);
  }
}
