import type { Backend, Row } from './backend.ts';
import type { Content } from './content.ts';
import { ContentStore } from './ContentStore.ts';
import { Table } from './Table.ts';

/**
 * All of a lab's state. Tables change in memory and `commit` writes the changes in one transaction, so whatever is
 * done between two `await`s is stored whole or not at all.
 */
export class Store {
  readonly contents: ContentStore;
  readonly #loaded = new Map<string, Map<string, unknown>>();
  readonly #tables = new Map<string, Table<unknown>>();
  readonly #listeners = new Set<(table: string) => void>();
  #dirty = new Map<string, Set<string>>();
  #committing: Promise<unknown> = Promise.resolve();
  #pendingCommits = 0;

  static async open(backend: Backend): Promise<Store> {
    const { rows, blobs } = await backend.load();
    return new Store(backend, rows, blobs);
  }

  private constructor(
    private readonly backend: Backend,
    rows: readonly Row[],
    blobs: readonly string[],
  ) {
    this.contents = new ContentStore(backend, blobs);
    for (const { table, key, value } of rows) this.#rowsOf(table).set(key, value);
  }

  /** A table whose values hold content must say so in `contentOf`, or that content is freed. */
  table<Value>(name: string, contentOf: (value: Value) => Content = () => []): Table<Value> {
    const table = new Table(this.#rowsOf(name) as Map<string, Value>, contentOf, (key) => {
      this.#markDirty(name, key);
      for (const listener of this.#listeners) listener(name);
    });
    this.#tables.set(name, table as Table<unknown>);
    return table;
  }

  onChange(listener: (table: string) => void): void {
    this.#listeners.add(listener);
  }

  /** Resolves when every change so far is durable. After a failure the changes stay pending for the next commit. */
  commit(): Promise<void> {
    this.#pendingCommits++;
    const commit = this.#committing.then(() => this.#writeChanges()).finally(() => this.#pendingCommits--);
    this.#committing = commit.catch(() => undefined);
    return commit;
  }

  /** Frees content that no table holds. Call it only while nothing runs, since running code holds content too. */
  async collectGarbage(): Promise<void> {
    // A stored row may still name what its pending replacement dropped; a table nobody opened may name anything.
    if (this.#dirty.size > 0 || this.#pendingCommits > 0 || this.#tables.size < this.#loaded.size) return;
    const used = new Set<string>();
    for (const table of this.#tables.values()) {
      for (const value of table.values()) for (const { blob } of table.contentOf(value)) used.add(blob);
    }
    await this.contents.keepOnly(used);
  }

  async #writeChanges(): Promise<void> {
    const rows: Row[] = [];
    const blobs = new Set<string>();
    for (const [name, keys] of this.#dirty) {
      const table = this.#tables.get(name)!;
      for (const key of keys) {
        const value = table.get(key);
        rows.push({ table: name, key, value });
        if (value === undefined) continue;
        for (const { blob } of table.contentOf(value)) if (this.contents.isStaged(blob)) blobs.add(blob);
      }
    }
    if (rows.length === 0) return;
    this.#dirty = new Map();
    try {
      await this.backend.commit(rows, [...blobs]);
      this.contents.markDurable([...blobs]);
    } catch (error) {
      for (const { table, key } of rows) this.#markDirty(table, key);
      throw error;
    }
  }

  #markDirty(table: string, key: string): void {
    this.#dirty.set(table, (this.#dirty.get(table) ?? new Set<string>()).add(key));
  }

  #rowsOf(table: string): Map<string, unknown> {
    if (!this.#loaded.has(table)) this.#loaded.set(table, new Map());
    return this.#loaded.get(table)!;
  }
}
