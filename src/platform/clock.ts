export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Rejects with the signal's reason when it aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = (): void => {
        clearTimeout(timer);
        reject(signal?.reason);
      };
      const timer = setTimeout(() => {
        signal?.removeEventListener('abort', abort);
        resolve();
      }, milliseconds);
      signal?.addEventListener('abort', abort, { once: true });
    }),
};

/** The lab's time: it follows another clock and can jump ahead, so a ten-minute time-out need not take ten minutes. */
export class SimulatedClock implements Clock {
  #skipped = 0;

  constructor(private readonly base: Clock) {}

  now(): number {
    return this.base.now() + this.#skipped;
  }

  sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
    return this.base.sleep(milliseconds, signal);
  }

  skip(milliseconds: number): void {
    this.#skipped += milliseconds;
  }
}
