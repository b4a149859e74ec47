export interface WorkerStart {
  /** A script whose value is a function. The worker calls it with `memory`, and it never returns. */
  readonly code: string;
  readonly memory: SharedArrayBuffer;
  /** Called when the worker dies by itself. */
  died(this: void, reason: string): void;
}

/** Starts a worker that can reach nothing but its shared memory. Returns a function that kills it. */
export type StartConfinedWorker = (start: WorkerStart) => () => void;
