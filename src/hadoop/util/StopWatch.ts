import { Closeable } from '../../java/library/io/interfaces.ts';
import { IllegalStateException } from '../../java/library/lang/exceptions.ts';
import { System } from '../../java/library/lang/System.ts';
import type { TimeUnit } from '../../java/library/util/concurrent/TimeUnit.ts';
import { defineClass } from '../../java/runtime/classes.ts';

/** Measures elapsed time. */
export class StopWatch extends Closeable {
  static {
    defineClass(this, 'org.apache.hadoop.util.StopWatch');
  }

  #earlier = 0n;
  #started: bigint | undefined;

  isRunning(): boolean {
    return this.#started !== undefined;
  }

  start(): this {
    if (this.isRunning()) throw new IllegalStateException('StopWatch is already running');
    this.#started = System.nanoTime();
    return this;
  }

  stop(): this {
    if (!this.isRunning()) throw new IllegalStateException('StopWatch is already stopped');
    this.close();
    return this;
  }

  reset(): this {
    this.#earlier = 0n;
    this.#started = undefined;
    return this;
  }

  /** In nanoseconds unless given a unit. */
  now(unit?: TimeUnit): bigint {
    const elapsed = this.#earlier + (this.#started === undefined ? 0n : System.nanoTime() - this.#started);
    return elapsed / (unit?.toNanos(1n) ?? 1n);
  }

  close(): void {
    this.#earlier = this.now();
    this.#started = undefined;
  }

  override toString(): string {
    return String(this.now());
  }
}
