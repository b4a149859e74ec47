import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { nonNull } from '../../lang/nonNull.ts';
import { Buckets, chainOf, HashNode, powerOfTwoAtLeast } from '../hashing/Buckets.ts';
import { checkSizing } from '../hashing/HashedMap.ts';
import { NullFreeMap } from '../hashing/NullFreeMap.ts';
import { type Entry, JavaMap } from '../JavaMap.ts';
import type { JavaSet } from '../JavaSet.ts';
import { EntrySet, MapSet } from '../mapViews.ts';
import { SnapshotIterator } from './SnapshotIterator.ts';

class ConcurrentBuckets<Key, Value> extends Buckets<Key, Value> {
  constructor(private initialCapacity: number) {
    super();
  }

  override hash(key: unknown): number {
    return super.hash(nonNull(key));
  }

  override reserve(count: number): void {
    const wanted = powerOfTwoAtLeast(count + (count >>> 1) + 1);
    if (this.chains.length === 0) this.initialCapacity = Math.max(this.initialCapacity, wanted);
    this.#allocate();
    while (this.#threshold < wanted) this.#grow();
  }

  add(key: Key, value: Value, hash: number): void {
    this.#allocate();
    this.append(new HashNode(key, value, hash));
    if (++this.size >= this.#threshold) this.#grow();
  }

  get #threshold(): number {
    return this.chains.length - (this.chains.length >>> 2);
  }

  #allocate(): void {
    if (this.chains.length === 0) this.rehash(this.initialCapacity, () => {});
  }

  /** The tail of a chain that stays together keeps its order; the nodes before it are reversed. */
  #grow(): void {
    const bit = this.chains.length;
    this.rehash(2 * bit, (head) => {
      const nodes = chainOf(head);
      const tailStart = nodes.findLastIndex((node) => ((node.hash ^ nodes.at(-1)!.hash) & bit) !== 0) + 1;
      for (const node of [...nodes.slice(tailStart).reverse(), ...nodes.slice(0, tailStart)]) this.prepend(node);
    });
  }
}

function* stillPresent<Key, Value>(
  map: JavaMap<Key, Value>,
  entries: Entry<Key, Value>[],
): Generator<Entry<Key, Value>> {
  for (const entry of entries) if (map.containsKey(entry.getKey())) yield entry;
}

export abstract class ConcurrentMap<Key, Value> extends JavaMap<Key, Value> {
  static {
    defineInterface(this, 'java.util.concurrent.ConcurrentMap');
  }
}

class KeySetView<Key> extends MapSet<Key> {
  static {
    defineClass(this, 'java.util.concurrent.ConcurrentHashMap$KeySetView');
  }
}

export class ConcurrentHashMap<Key, Value> extends NullFreeMap<Key, Value> {
  static {
    defineClass(this, 'java.util.concurrent.ConcurrentHashMap', [ConcurrentMap]);
  }

  static readonly KeySetView = KeySetView;

  constructor(capacityOrContents?: number | JavaMap<Key, Value>, loadFactor = 0.75) {
    const isSized = typeof capacityOrContents === 'number';
    if (isSized) checkSizing(capacityOrContents, loadFactor);
    const capacity = isSized ? powerOfTwoAtLeast(Math.trunc(1 + (capacityOrContents || 1) / loadFactor)) : 16;
    super(new ConcurrentBuckets(capacity), isSized ? undefined : capacityOrContents);
  }

  static newKeySet<Key>(capacity?: number): JavaSet<Key> {
    return new KeySetView(new ConcurrentHashMap<Key, unknown>(capacity));
  }

  override entrySet(): JavaSet<Entry<Key, Value>> {
    const remove = (entry: Entry<Key, Value>): unknown => this.remove(entry.getKey());
    return new EntrySet(this, () => new SnapshotIterator(stillPresent(this, [...super.entrySet()]), remove));
  }

  mappingCount(): bigint {
    return BigInt(this.size());
  }
}
