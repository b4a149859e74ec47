import type { Key } from './Key.ts';
import type { KeyOrder } from './KeyOrder.ts';

const NOBODY = -1;

/**
 * Finds which of several sorted sources has the least key. Among equals it is the earliest source. Each node of the
 * tree keeps the loser of its match, so a new key costs one comparison a level: half of what a heap would ask.
 */
export class Tournament<Source extends { readonly key: Key }> {
  readonly #losers: Int32Array;
  #winner: number;

  constructor(
    private readonly sources: readonly Source[],
    private readonly order: KeyOrder,
  ) {
    this.#losers = new Int32Array(sources.length);
    this.#winner = sources.length === 0 ? NOBODY : this.#play(1);
  }

  get least(): Source | undefined {
    return this.#winner === NOBODY ? undefined : this.sources[this.#winner];
  }

  /** Call it when the least source has moved to another key, or has none left. */
  replay(hasKey: boolean): void {
    const losers = this.#losers;
    let winner = hasKey ? this.#winner : NOBODY;
    for (let node = (this.#winner + losers.length) >> 1; node > 0; node >>= 1) {
      const rival = losers[node];
      if (!this.#beats(rival, winner)) continue;
      losers[node] = winner;
      winner = rival;
    }
    this.#winner = winner;
  }

  /** The leaves are numbered on from the nodes. */
  #play(node: number): number {
    if (node >= this.sources.length) return node - this.sources.length;
    const left = this.#play(2 * node);
    const right = this.#play(2 * node + 1);
    const isLeft = this.#beats(left, right);
    this.#losers[node] = isLeft ? right : left;
    return isLeft ? left : right;
  }

  #beats(left: number, right: number): boolean {
    if (left === NOBODY || right === NOBODY) return left !== NOBODY;
    return (this.order.compare(this.sources[left].key, this.sources[right].key) || left - right) < 0;
  }
}
