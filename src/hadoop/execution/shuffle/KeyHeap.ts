import type { Key } from './Key.ts';
import type { KeyOrder } from './KeyOrder.ts';

/** Finds which of several sorted sources has the least key. Among equals it is the earliest source. */
export class KeyHeap<Source extends { readonly key: Key }> {
  readonly #heap: number[];

  constructor(
    private readonly sources: readonly Source[],
    private readonly order: KeyOrder,
  ) {
    this.#heap = sources.map((_, index) => index);
    for (let slot = (sources.length >> 1) - 1; slot >= 0; slot--) this.#sink(slot);
  }

  get least(): Source | undefined {
    return this.#heap.length > 0 ? this.sources[this.#heap[0]] : undefined;
  }

  /** Call it when the least source has moved to another key. */
  reorder(): void {
    this.#sink(0);
  }

  removeLeast(): void {
    const last = this.#heap.pop()!;
    if (this.#heap.length === 0) return;
    this.#heap[0] = last;
    this.#sink(0);
  }

  #sink(slot: number): void {
    const heap = this.#heap;
    const sinking = heap[slot];
    for (let child = 2 * slot + 1; child < heap.length; slot = child, child = 2 * slot + 1) {
      if (child + 1 < heap.length && this.#precedes(heap[child + 1], heap[child])) child++;
      if (!this.#precedes(heap[child], sinking)) break;
      heap[slot] = heap[child];
    }
    heap[slot] = sinking;
  }

  #precedes(left: number, right: number): boolean {
    return (this.order.compare(this.sources[left].key, this.sources[right].key) || left - right) < 0;
  }
}
