import type { Backend, Row } from './backend.ts';
import type { Extent } from './content.ts';

/** Keeps a lab for as long as this object lives. */
export class MemoryBackend implements Backend {
  readonly #rows = new Map<string, Row>();
  readonly #blobs = new Map<string, Uint8Array>();

  async load(): Promise<{ rows: Row[]; blobs: string[] }> {
    return { rows: [...this.#rows.values()], blobs: [...this.#blobs.keys()] };
  }

  async stage(blob: string, bytes: Uint8Array): Promise<void> {
    this.#blobs.set(blob, bytes);
  }

  async read({ blob, offset, length }: Extent): Promise<Uint8Array> {
    const bytes = this.#blobs.get(blob);
    if (!bytes) throw new Error(`Stored data is missing: blob ${blob}`);
    return bytes.subarray(offset, offset + length);
  }

  async commit(rows: readonly Row[]): Promise<void> {
    for (const row of rows) {
      const id = `${row.table}\0${row.key}`;
      if (row.value === undefined) this.#rows.delete(id);
      else this.#rows.set(id, row);
    }
  }

  async discard(blobs: readonly string[]): Promise<void> {
    for (const blob of blobs) this.#blobs.delete(blob);
  }
}
