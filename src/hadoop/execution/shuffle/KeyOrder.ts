import { Key } from './Key.ts';
import { KeyHeap } from './KeyHeap.ts';
import type { KeyTable } from './KeyTable.ts';

/** Decoded keys are large, so no more than this many exist at once. */
const BATCH = 1 << 14;

/** A job's comparator, applied to serialised keys. */
export abstract class KeyOrder {
  /** Whether a key is known to equal itself. A student's comparator may never return 0. */
  readonly isReflexive: boolean = false;
  readonly #pool: Key[] = [];

  abstract compare(left: Key, right: Key): number;

  /** Compares the keys of a small table by their ids. */
  comparerFor(table: KeyTable): (left: number, right: number) => number {
    const keys = Array.from({ length: table.count }, (_, id) => table.point(new Key(), id));
    return (left, right) => this.compare(keys[left], keys[right]);
  }

  /** Sorts ids in place. */
  sort(ids: Int32Array, table: KeyTable): void {
    const batches = [];
    for (let start = 0; start < ids.length; start += BATCH) {
      const sorted = this.#sortBatch(ids.subarray(start, start + BATCH), table);
      batches.push({ sorted, position: 0, key: table.point(new Key(), sorted[0]) });
    }
    const heap = new KeyHeap(batches, this);
    for (let at = 0; at < ids.length; at++) {
      const batch = heap.least!;
      ids[at] = batch.sorted[batch.position++];
      if (batch.position === batch.sorted.length) heap.removeLeast();
      else {
        table.point(batch.key, batch.sorted[batch.position]);
        heap.reorder();
      }
    }
  }

  #sortBatch(ids: Int32Array, table: KeyTable): number[] {
    const keys = this.#pool;
    const places = Array.from(ids, (id, place) => {
      table.point((keys[place] ??= new Key()), id);
      return place;
    });
    return places.sort((left, right) => this.compare(keys[left], keys[right])).map((place) => ids[place]);
  }
}
