import { defineClass } from '../../runtime/classes.ts';
import { HashNode } from './hashing/Buckets.ts';
import { AFTER_INSERT } from './hashing/HashedMap.ts';
import { HashMapBuckets } from './hashing/HashMapBuckets.ts';
import { BUCKETS, type BucketsType, HashMap } from './HashMap.ts';
import type { Entry } from './JavaMap.ts';

class LinkedNode<Key, Value> extends HashNode<Key, Value> {
  static {
    defineClass(this, 'java.util.LinkedHashMap$Entry');
  }

  older: LinkedNode<Key, Value> | null = null;
  newer: LinkedNode<Key, Value> | null = null;
}

class LinkedBuckets<Key, Value> extends HashMapBuckets<Key, Value> {
  #oldest: LinkedNode<Key, Value> | null = null;
  #newest: LinkedNode<Key, Value> | null = null;

  constructor(
    capacity: number,
    loadFactor: number,
    private readonly accessOrder: boolean,
  ) {
    super(capacity, loadFactor);
  }

  override first(): HashNode<Key, Value> | null {
    return this.#oldest;
  }

  override after(node: LinkedNode<Key, Value>): HashNode<Key, Value> | null {
    return node.newer;
  }

  override touch(node: LinkedNode<Key, Value>): void {
    if (!this.accessOrder || node === this.#newest) return;
    this.#join(node.older, node.newer);
    this.#makeNewest(node);
    this.modCount++;
  }

  override removeVisited(node: LinkedNode<Key, Value>): void {
    super.removeVisited(node);
    this.#join(node.older, node.newer);
  }

  override clear(): void {
    super.clear();
    this.#join(null, null);
  }

  protected override createNode(key: Key, value: Value, hash: number): HashNode<Key, Value> {
    const node = new LinkedNode(key, value, hash);
    this.#makeNewest(node);
    return node;
  }

  #makeNewest(node: LinkedNode<Key, Value>): void {
    this.#join(this.#newest, node);
    this.#join(node, null);
  }

  #join(older: LinkedNode<Key, Value> | null, newer: LinkedNode<Key, Value> | null): void {
    if (older) older.newer = newer;
    else this.#oldest = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
  }
}

/** A hash map that remembers the order in which keys were added, or last used. */
export class LinkedHashMap<Key, Value> extends HashMap<Key, Value> {
  static {
    defineClass(this, 'java.util.LinkedHashMap');
  }

  static override readonly [BUCKETS]: BucketsType = LinkedBuckets;

  override [AFTER_INSERT](): void {
    // Only a subclass can ask for a removal.
    if (this.constructor === LinkedHashMap) return;
    const eldest = this.entrySet().iterator().next();
    if (this.removeEldestEntry(eldest)) super.remove(eldest.getKey());
  }

  removeEldestEntry(_eldest: Entry<Key, Value>): boolean {
    return false;
  }

  override clone(): LinkedHashMap<Key, Value> {
    return new LinkedHashMap(this);
  }
}
