import { statisticsOf } from '../../fs/Statistics.ts';
import { FileSplit } from '../../mapreduce/lib/input/FileSplit.ts';
import type { FileRange } from '../files/FileRange.ts';
import { progressWithin, type Scanner } from '../files/readers.ts';
import type { RecordCollector } from '../task/RecordCollector.ts';
import type { Task } from '../task/Task.ts';
import { type Snapshot, snapshotOf } from './mapperState.ts';

/** Enough records for objects that are only reused, such as a Text for the word, to hold what they would have held. */
const REHEARSAL_BYTES = 32 << 10;

export interface Slicing {
  readonly task: Task;
  readonly split: FileRange;
  readonly sliceBytes: number;
  readonly collector: RecordCollector;
  open(range: FileRange): Scanner<unknown, unknown>;
}

/** Each value is a position: the mapper gets the records that begin up to there before the route goes on. */
export type Route = Generator<number, void, void>;

/** Feeds a mapper some slices of a split, along a route. */
export abstract class SlicedInput implements Scanner<unknown, unknown> {
  /** Set before the first record. */
  mapper: unknown;
  protected readonly sliceCount: number;
  readonly #start: number;
  readonly #end: number;
  readonly #traffic: { bytesRead: number };
  readonly #route = this.route();
  #scanner: Scanner<unknown, unknown>;
  #limit = -1;
  #counted: number;

  constructor(protected readonly slicing: Slicing) {
    const { task, split, sliceBytes } = slicing;
    this.#counted = this.#start = Number(split.getStart());
    this.#end = this.#start + Number(split.getLength());
    this.sliceCount = Math.ceil(Number(split.getLength()) / sliceBytes);
    this.#traffic = statisticsOf(split.getPath().getFileSystem(task.conf).getScheme()).counts;
    this.#scanner = slicing.open(split);
  }

  protected abstract route(): Route;

  get position(): number {
    return this.#scanner.position;
  }

  get progress(): number {
    return progressWithin(this.#start, this.#end, this.position);
  }

  createKey(): unknown {
    return this.#scanner.createKey();
  }

  createValue(): unknown {
    return this.#scanner.createValue();
  }

  next(key: unknown, value: unknown): boolean {
    const before = this.#traffic.bytesRead;
    let found = true;
    while (found && !(this.#scanner.position <= this.#limit && this.#scanner.next(key, value))) {
      const step = this.#route.next();
      found = !step.done;
      this.#limit = step.value ?? -1;
    }
    // The split counts as read once, whoever read which part of it and how often.
    this.#traffic.bytesRead = before + this.position - this.#counted;
    this.#counted = this.position;
    return found;
  }

  close(): void {
    this.#scanner.close();
  }

  protected startOf(slice: number): number {
    return slice === this.sliceCount ? Infinity : this.#start + slice * this.slicing.sliceBytes;
  }

  /** Where a short rehearsal for the slice begins. */
  protected shortlyBefore(slice: number): number {
    return Math.max(this.#start, Math.min(this.startOf(slice), this.#end) - REHEARSAL_BYTES);
  }

  /** Shows the mapper the records from a position up to a slice, and drops what it writes. */
  protected *rehearse(from: number, slice: number): Route {
    const { collector, split } = this.slicing;
    this.#scanner.close();
    this.#scanner = this.slicing.open(new FileSplit(split.getPath(), from, this.#end - from));
    collector.isMuted = true;
    yield this.startOf(slice);
    collector.isMuted = false;
  }

  protected snapshot(): Snapshot {
    const { task, collector } = this.slicing;
    return snapshotOf(task, { mapper: this.mapper, partitioner: collector.partitioner, position: this.position });
  }
}
