import { defineClass } from '../../runtime/classes.ts';
import { hashOf } from '../../runtime/objects.ts';
import { Serializable } from '../io/interfaces.ts';
import { Cloneable } from '../lang/interfaces.ts';
import { nonNull } from '../lang/nonNull.ts';
import { Buckets, chainOf, HashNode } from './hashing/Buckets.ts';
import { checkSizing } from './hashing/HashedMap.ts';
import { NullFreeMap } from './hashing/NullFreeMap.ts';
import type { JavaMap } from './JavaMap.ts';

/** A `Hashtable` walks its buckets from the last to the first, so they are kept in reverse. */
class HashtableBuckets<Key, Value> extends Buckets<Key, Value> {
  constructor(
    capacity: number,
    private readonly loadFactor: number,
  ) {
    super();
    this.#resize(capacity || 1);
  }

  override hash(key: unknown): number {
    return hashOf(nonNull(key)) & 0x7fffffff;
  }

  add(key: Key, value: Value, hash: number): void {
    const capacity = this.chains.length;
    if (this.size >= Math.trunc(Math.fround(capacity * this.loadFactor))) this.#resize(2 * capacity + 1);
    this.prepend(new HashNode(key, value, hash));
    this.size++;
    this.modCount++;
  }

  protected override indexFor(hash: number): number {
    return this.chains.length - 1 - (hash % this.chains.length);
  }

  #resize(capacity: number): void {
    this.rehash(capacity, (head) => chainOf(head).forEach((node) => this.prepend(node)));
  }
}

export abstract class Dictionary {
  static {
    defineClass(this, 'java.util.Dictionary');
  }
}

/** The older relative of `HashMap`. It takes no null key or value. */
export class Hashtable<Key, Value> extends NullFreeMap<Key, Value> {
  static {
    defineClass(this, 'java.util.Hashtable', [Dictionary, Cloneable, Serializable]);
  }

  constructor(capacityOrContents: number | JavaMap<Key, Value> = 11, loadFactor = 0.75) {
    const isSized = typeof capacityOrContents === 'number';
    const capacity = isSized ? capacityOrContents : Math.max(2 * capacityOrContents.size(), 11);
    checkSizing(capacity, loadFactor);
    super(new HashtableBuckets(capacity, loadFactor), isSized ? undefined : capacityOrContents);
  }

  clone(): Hashtable<Key, Value> {
    return new Hashtable(this);
  }
}
