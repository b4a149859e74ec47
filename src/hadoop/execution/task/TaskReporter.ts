import type { Blocking } from '../../../platform/remote.ts';
import { statisticsByScheme } from '../../fs/Statistics.ts';
import { Reporter } from '../../mapred/Reporter.ts';
import type { NamedCounter } from '../../mapreduce/Counter.ts';
import { Counters } from '../../mapreduce/Counters.ts';
import { type CounterName, valuesOf } from '../../mapreduce/counters/AbstractCounters.ts';
import { FileSystemCounter } from '../../mapreduce/counters/builtIn.ts';
import type { InputSplit } from '../../mapreduce/formats.ts';
import type { Umbilical } from '../protocol.ts';

const REPORT_MILLISECONDS = 200;
const LONGEST_STRIDE = 4096;
const LONGEST_STATUS = 512;

/** Keeps an attempt's counters, and tells the scheduler now and then that it is alive. */
export class TaskReporter extends Reporter {
  readonly counters: Counters;
  split: InputSplit | undefined;
  /** Tells how far the attempt is, from 0 to 1. */
  measure: () => number = () => 0;
  #status = '';
  #lastLook = Date.now();
  #lastReport = this.#lastLook;
  #stride = 1;
  #countdown = 1;

  constructor(
    private readonly umbilical: Pick<Blocking<Umbilical>, 'progress'>,
    counterLimit: number,
  ) {
    super();
    this.counters = new Counters([], counterLimit);
  }

  getCounter(...name: CounterName): NamedCounter {
    this.tick();
    return this.counters.findCounter(...name);
  }

  getInputSplit(): InputSplit {
    return this.split ?? Reporter.NULL.getInputSplit();
  }

  getProgress(): number {
    return Math.fround(this.measure());
  }

  setStatus(status: string): void {
    this.#status = status.slice(0, LONGEST_STATUS);
    this.tick();
  }

  progress(): void {
    if (Date.now() - this.#lastReport >= REPORT_MILLISECONDS) this.report();
  }

  /** Like `progress`, but cheap enough for every record: the faster records come, the less often it reads the clock. */
  tick(): void {
    if (--this.#countdown === 0) this.#lookAtClock();
  }

  report(fraction = this.measure()): void {
    this.#lastReport = Date.now();
    this.#countFileSystems();
    this.umbilical.progress({ fraction, status: this.#status, counters: valuesOf(this.counters) });
  }

  #lookAtClock(): void {
    const now = Date.now();
    this.#countdown = this.#stride = now - this.#lastLook < 20 ? Math.min(2 * this.#stride, LONGEST_STRIDE) : 1;
    this.#lastLook = now;
    this.progress();
  }

  #countFileSystems(): void {
    for (const [scheme, statistics] of statisticsByScheme()) {
      const set = (counter: FileSystemCounter, value: bigint | number): void => {
        this.counters.findCounter(scheme, counter).tally = Number(value);
      };
      set(FileSystemCounter.BYTES_READ, statistics.getBytesRead());
      set(FileSystemCounter.BYTES_WRITTEN, statistics.getBytesWritten());
      set(FileSystemCounter.READ_OPS, statistics.getReadOps());
      set(FileSystemCounter.LARGE_READ_OPS, statistics.getLargeReadOps());
      set(FileSystemCounter.WRITE_OPS, statistics.getWriteOps());
    }
  }
}
