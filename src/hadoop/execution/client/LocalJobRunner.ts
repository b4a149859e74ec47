import { atExit } from '../../../java/launcher/exit.ts';
import { currentTime } from '../../../platform/program.ts';
import { padded } from '../names.ts';
import type { AttemptReport, CounterValue, JobReport, JobSubmission } from '../protocol.ts';
import type { Jobs } from './connect.ts';
import { LocalJob } from './LocalJob.ts';

/** Local mode. With no second thread to run in, a job runs when its driver first asks about it, or exits. */
export class LocalJobRunner implements Jobs {
  readonly #jobs = new Map<string, LocalJob>();
  readonly #cluster = `local${1e9 + (currentTime() % 1e9)}`;
  #lastId = 0;

  isUp(): boolean {
    return true;
  }

  nodeCount(): number {
    return 1;
  }

  newJobId(): string {
    return `job_${this.#cluster}_${padded(++this.#lastId, 4)}`;
  }

  submit(submission: JobSubmission): void {
    const job = new LocalJob(submission);
    this.#jobs.set(submission.id, job);
    atExit(() => job.finish());
  }

  report(jobId: string): JobReport | null {
    return this.#jobs.get(jobId)?.finish() ?? null;
  }

  reports(): JobReport[] {
    return [...this.#jobs.values()].map((job) => job.finish());
  }

  follow(jobId: string): JobReport {
    return this.report(jobId)!;
  }

  counters(jobId: string): readonly CounterValue[] {
    return this.#jobs.get(jobId)!.counters();
  }

  attempts(): readonly AttemptReport[] {
    return [];
  }

  kill(jobId: string): void {
    this.#jobs.get(jobId)!.kill();
  }

  stopAttempt(): boolean {
    return false;
  }
}
