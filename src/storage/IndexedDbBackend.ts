import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Backend, Row } from './backend.ts';
import type { Extent } from './content.ts';

/** A Blob can be read in slices and need not stay in memory; a small array is quicker to read. */
type Bytes = Blob | Uint8Array;
const LARGEST_ARRAY = 64 << 10;
const MOST_READS_AHEAD = 8;

interface Schema extends DBSchema {
  rows: { key: [table: string, key: string]; value: Row };
  blobs: { key: string; value: Bytes };
}

export class IndexedDbBackend implements Backend {
  /** Staged blobs, and the handles of stored ones that have been read. */
  readonly #atHand = new Map<string, Bytes>();
  readonly #readAhead = new Map<string, Promise<ArrayBuffer>>();

  static async open(name: string): Promise<IndexedDbBackend> {
    const database = await openDB<Schema>(name, 1, {
      upgrade(created) {
        created.createObjectStore('rows', { keyPath: ['table', 'key'] });
        created.createObjectStore('blobs');
      },
    });
    return new IndexedDbBackend(database);
  }

  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  async load(): Promise<{ rows: Row[]; blobs: string[] }> {
    const [rows, blobs] = await Promise.all([this.database.getAll('rows'), this.database.getAllKeys('blobs')]);
    return { rows, blobs };
  }

  async stage(blob: string, bytes: Uint8Array): Promise<void> {
    // The copy matters: storing a view would store the whole buffer behind it.
    this.#atHand.set(
      blob,
      bytes.length <= LARGEST_ARRAY ? bytes.slice() : new Blob([bytes as Uint8Array<ArrayBuffer>]),
    );
  }

  async read({ blob, offset, length }: Extent): Promise<Uint8Array> {
    const bytes = this.#atHand.get(blob) ?? (await this.database.get('blobs', blob));
    if (!bytes) throw new Error(`Stored data is missing: blob ${blob}`);
    if (bytes instanceof Uint8Array) return bytes.subarray(offset, offset + length);
    this.#atHand.set(blob, bytes);
    const key = `${blob} ${offset} ${length}`;
    const reading = this.#readAhead.get(key) ?? bytes.slice(offset, offset + length).arrayBuffer();
    this.#readAhead.delete(key);
    if (length > LARGEST_ARRAY) this.#startNextRead(bytes, { blob, offset: offset + length, length });
    return new Uint8Array(await reading);
  }

  /** Most readers go straight on, and a Blob's bytes come from another process, which takes a while. */
  #startNextRead(bytes: Blob, { blob, offset, length }: Extent): void {
    if (offset + length > bytes.size) return;
    const reading = bytes.slice(offset, offset + length).arrayBuffer();
    // A failure is reported to whoever comes for these bytes, if anyone does.
    reading.catch(() => undefined);
    this.#readAhead.set(`${blob} ${offset} ${length}`, reading);
    if (this.#readAhead.size > MOST_READS_AHEAD) this.#readAhead.delete(this.#readAhead.keys().next().value!);
  }

  async commit(rows: readonly Row[], blobs: readonly string[]): Promise<void> {
    const transaction = this.database.transaction(['rows', 'blobs'], 'readwrite', { durability: 'strict' });
    const [rowStore, blobStore] = [transaction.objectStore('rows'), transaction.objectStore('blobs')];
    await Promise.all([
      transaction.done,
      ...blobs.map((blob) => blobStore.put(this.#atHand.get(blob)!, blob)),
      ...rows.map((row) => (row.value === undefined ? rowStore.delete([row.table, row.key]) : rowStore.put(row))),
    ]);
    for (const blob of blobs) this.#atHand.delete(blob);
  }

  async discard(blobs: readonly string[]): Promise<void> {
    const transaction = this.database.transaction('blobs', 'readwrite');
    for (const blob of blobs) this.#atHand.delete(blob);
    await Promise.all([transaction.done, ...blobs.map((blob) => transaction.store.delete(blob))]);
  }
}
