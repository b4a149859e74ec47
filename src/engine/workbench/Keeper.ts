import type { Store } from '../../storage/Store.ts';

const AUTOSAVE_MS = 500;
const TIDY_MS = 1000;

/** Decides when the store is written, and when its unused content is freed. */
export class Keeper {
  #active = 0;
  #autosave: ReturnType<typeof setTimeout> | undefined;
  #tidy: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    /** Whether anything runs that `during` does not know of. */
    private readonly isBusy: () => boolean,
    /** Hears the outcome of each save: why it failed, or undefined. */
    private readonly report: (failure: Error | undefined) => void,
  ) {
    store.onChange(() => (this.#autosave ??= setTimeout(() => void this.save(), AUTOSAVE_MS)));
  }

  /** Runs work that may hold content outside any table, and saves before it resolves. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#active++;
    try {
      return await work();
    } finally {
      await this.save();
      this.#active--;
    }
  }

  /** Resolves to the failure, if any. The changes then stay in memory, and the next save tries again. */
  async save(): Promise<Error | undefined> {
    clearTimeout(this.#autosave);
    this.#autosave = undefined;
    const failure = await this.store.commit().then(
      () => undefined,
      (error: Error) => error,
    );
    this.report(failure);
    this.#tidySoon();
    return failure;
  }

  #tidySoon(): void {
    clearTimeout(this.#tidy);
    this.#tidy = setTimeout(() => {
      if (this.#active > 0 || this.isBusy()) this.#tidySoon();
      else this.store.collectGarbage().catch(this.report);
    }, TIDY_MS);
  }
}
