import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Extent } from '../storage/content.ts';
import { MemoryBackend } from '../storage/MemoryBackend.ts';

const LARGEST_IN_MEMORY = 64 << 10;

/** Keeps large blobs in files of the host, so that a job's data need not fit in memory. */
export class ScratchBackend extends MemoryBackend {
  readonly #files = new Map<string, string>();

  constructor(private readonly folder: string) {
    super();
  }

  /** Reads the blob from a file that exists already, and never changes that file. */
  link(blob: string, file: string): void {
    this.#files.set(blob, file);
  }

  override async stage(blob: string, bytes: Uint8Array): Promise<void> {
    if (bytes.length <= LARGEST_IN_MEMORY) return super.stage(blob, bytes);
    writeFileSync(join(this.folder, blob), bytes);
    this.link(blob, join(this.folder, blob));
  }

  override async read(extent: Extent): Promise<Uint8Array> {
    const file = this.#files.get(extent.blob);
    if (file === undefined) return super.read(extent);
    const bytes = new Uint8Array(extent.length);
    const descriptor = openSync(file, 'r');
    const count = readSync(descriptor, bytes, 0, bytes.length, extent.offset);
    closeSync(descriptor);
    if (count < bytes.length) throw new Error(`${file} changed while the lab was using it`);
    return bytes;
  }

  override async discard(blobs: readonly string[]): Promise<void> {
    for (const blob of blobs) if (this.#files.delete(blob)) rmSync(join(this.folder, blob), { force: true });
    await super.discard(blobs);
  }
}
