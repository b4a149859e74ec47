import { TERMINATED } from './interruptions.ts';
import type { ShellState } from './ShellState.ts';

const FIRST_PROCESS_ID = 21001;

export interface Job {
  /** As in `%1`. */
  readonly number: number;
  readonly processId: number;
  readonly source: string;
  readonly parent: ShellState;
  readonly ended: Promise<number>;
  /** Set once it has ended. */
  status?: number;
  kill(): void;
}

/** The commands that were started with `&`. */
export class Jobs {
  readonly #jobs = new Set<Job>();
  #started = 0;
  #lastNumber = 0;

  /** `$!`. */
  get lastProcessId(): number | undefined {
    return this.#started > 0 ? FIRST_PROCESS_ID + this.#started - 1 : undefined;
  }

  get all(): Job[] {
    return [...this.#jobs];
  }

  start(source: string, parent: ShellState, run: (signal: AbortSignal) => Promise<number>): Job {
    const killer = new AbortController();
    this.#lastNumber = this.#jobs.size > 0 ? this.#lastNumber + 1 : 1;
    const job: Job = {
      number: this.#lastNumber,
      processId: FIRST_PROCESS_ID + this.#started++,
      source,
      parent,
      ended: run(killer.signal)
        .catch(() => TERMINATED)
        .then((status) => (job.status = status)),
      kill: () => killer.abort(),
    };
    this.#jobs.add(job);
    return job;
  }

  /** @param reference A process id, or `%` and a job's number. */
  find(reference: string): Job | undefined {
    if (/^%[%+]?$/.test(reference)) return this.all.at(-1);
    return this.all.find(({ number, processId }) => reference === `%${number}` || reference === String(processId));
  }

  forget(job: Job): void {
    this.#jobs.delete(job);
  }

  /** A line about each job that `wanted` picks. A job that has ended is reported only once. */
  report(wanted: (job: Job) => boolean = () => true): string {
    const { all } = this;
    const lines = all.filter(wanted).map((job) => {
      const mark = job === all.at(-1) ? '+' : job === all.at(-2) ? '-' : ' ';
      if (job.status !== undefined) this.forget(job);
      return `[${job.number}]${mark}  ${stateOf(job).padEnd(24)}${job.source}${job.status === undefined ? ' &' : ''}\n`;
    });
    return lines.join('');
  }
}

function stateOf({ status }: Job): string {
  if (status === undefined) return 'Running';
  return status === 0 ? 'Done' : status === TERMINATED ? 'Terminated' : `Exit ${status}`;
}
