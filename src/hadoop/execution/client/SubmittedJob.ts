import { floatToString } from '../../../java/library/lang/floatingText.ts';
import { host } from '../../../platform/remote.ts';
import { toBytes } from '../../../platform/bytes.ts';
import { Counters } from '../../mapreduce/Counters.ts';
import { logOf } from '../../util/log.ts';
import { trackingUrlOf } from '../names.ts';
import { type AttemptReport, type CounterValue, isFinished, type JobReport } from '../protocol.ts';
import type { Jobs } from './connect.ts';

const log = logOf('org.apache.hadoop.mapreduce.Job');

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/** A driver's hold on a job that it, or another, has submitted. */
export class SubmittedJob {
  constructor(
    private readonly jobs: Jobs,
    readonly id: string,
  ) {}

  report(): JobReport {
    return this.jobs.report(this.id)!;
  }

  counters(): readonly CounterValue[] {
    return this.jobs.counters(this.id);
  }

  attempts(): readonly AttemptReport[] {
    return this.jobs.attempts(this.id);
  }

  diagnosticsOf(attemptId: string): string[] {
    return this.attempts().flatMap(({ id, diagnostics }) => (id === attemptId && diagnostics) || []);
  }

  kill(): void {
    this.jobs.kill(this.id);
  }

  stopAttempt(attemptId: string, state: 'FAILED' | 'KILLED'): boolean {
    return this.jobs.stopAttempt(attemptId, state);
  }

  waitForEnd(observe?: (report: JobReport) => void): JobReport {
    for (let milestone = 0; ;) {
      const report = this.jobs.follow(this.id, milestone);
      observe?.(report);
      if (isFinished(report.state)) return report;
      milestone = report.milestone;
    }
  }

  /** Prints progress, failed attempts and counters. Returns whether the job succeeded. */
  monitor(): boolean {
    log.info(`Running job: ${this.id}`);
    const { state, diagnostics } = this.waitForEnd(this.#printer());
    const ending =
      state === 'SUCCEEDED' ? 'completed successfully' : `failed with state ${state} due to: ${diagnostics}`;
    log.info(`Job ${this.id} ${ending}`);
    log.info(new Counters(this.counters()).toString());
    return state === 'SUCCEEDED';
  }

  describe(): string {
    const { user, tasks, progress, state, diagnostics } = this.report();
    return [
      `Job: ${this.id}`,
      `Job File: hdfs://localhost:9000/tmp/hadoop-yarn/staging/${user}/.staging/${this.id}/job.xml`,
      `Job Tracking URL : ${trackingUrlOf(this.id)}`,
      'Uber job : false',
      `Number of maps: ${tasks.map}`,
      `Number of reduces: ${tasks.reduce}`,
      `map() completion: ${floatToString(Math.fround(progress.map))}`,
      `reduce() completion: ${floatToString(Math.fround(progress.reduce))}`,
      `Job state: ${state}`,
      'retired: false',
      `reason for failure: ${diagnostics || ' '}`,
    ].join('\n');
  }

  #printer(): (report: JobReport) => void {
    let shown: string | undefined;
    let failuresShown = 0;
    const show = (map: number, reduce: number): void => {
      const line = ` map ${percent(map)} reduce ${percent(reduce)}`;
      if (line !== shown) log.info((shown = line));
    };
    return ({ state, progress, retried }) => {
      if (state === 'PREP') return;
      if (shown === undefined) {
        log.info(`Job ${this.id} running in uber mode : false`);
        show(0, 0);
      }
      for (const { id, diagnostics } of retried.slice(failuresShown)) {
        log.info(`Task Id : ${id}, Status : FAILED`);
        host().print(2, toBytes(`${diagnostics}\n`));
      }
      failuresShown = retried.length;
      show(progress.map, progress.reduce);
    };
  }
}
