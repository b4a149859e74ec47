import { defineClass } from '../../java/runtime/classes.ts';
import { perProgram } from '../../platform/program.ts';

/** What this program has read from and written to one kind of file system. */
export class Statistics {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FileSystem$Statistics');
  }

  /** As plain numbers, for the task runner, which reads them around every record. */
  readonly counts = noCounts();
  readonly #scheme: string;

  constructor(scheme: string) {
    this.#scheme = scheme;
  }

  getScheme(): string {
    return this.#scheme;
  }

  incrementBytesRead(count: bigint | number): void {
    this.counts.bytesRead += Number(count);
  }

  incrementBytesWritten(count: bigint | number): void {
    this.counts.bytesWritten += Number(count);
  }

  incrementReadOps(count: number): void {
    this.counts.reads += count;
  }

  incrementWriteOps(count: number): void {
    this.counts.writes += count;
  }

  getBytesRead(): bigint {
    return BigInt(this.counts.bytesRead);
  }

  getBytesWritten(): bigint {
    return BigInt(this.counts.bytesWritten);
  }

  getReadOps(): number {
    return this.counts.reads;
  }

  getLargeReadOps(): number {
    return 0;
  }

  getWriteOps(): number {
    return this.counts.writes;
  }

  reset(): void {
    Object.assign(this.counts, noCounts());
  }

  toString(): string {
    const { bytesRead, bytesWritten, reads, writes } = this.counts;
    return `${bytesRead} bytes read, ${bytesWritten} bytes written, ${reads} read ops, 0 large read ops, ${writes} write ops`;
  }
}

function noCounts(): Record<'bytesRead' | 'bytesWritten' | 'reads' | 'writes', number> {
  return { bytesRead: 0, bytesWritten: 0, reads: 0, writes: 0 };
}

export const statisticsByScheme = perProgram(() => new Map<string, Statistics>());

export function statisticsOf(scheme: string): Statistics {
  const all = statisticsByScheme();
  if (!all.has(scheme)) all.set(scheme, new Statistics(scheme));
  return all.get(scheme)!;
}
