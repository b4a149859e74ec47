import { defineClass } from '../../java/runtime/classes.ts';
import type { AttemptReport } from '../execution/protocol.ts';
import { Counters } from './Counters.ts';
import { TaskAttemptID, type TaskID } from './ids.ts';

/** How one task of a job has fared. */
export class TaskReport {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.TaskReport');
  }

  readonly #attempts: readonly AttemptReport[];
  readonly #best: AttemptReport;

  constructor(attempts: readonly AttemptReport[]) {
    this.#attempts = attempts;
    this.#best = attempts.find(({ state }) => state === 'SUCCEEDED') ?? attempts.at(-1)!;
  }

  getTaskID(): TaskID {
    return TaskAttemptID.forName(this.#best.id).getTaskID();
  }

  getTaskId(): string {
    return this.getTaskID().toString();
  }

  getState(): string {
    return this.#best.state;
  }

  getProgress(): number {
    return Math.fround(this.#best.progress);
  }

  getStartTime(): bigint {
    return BigInt(this.#attempts[0].started);
  }

  getFinishTime(): bigint {
    return BigInt(this.#best.finished);
  }

  getDiagnostics(): string[] {
    return this.#attempts.flatMap(({ diagnostics }) => diagnostics || []);
  }

  getTaskCounters(): Counters {
    return new Counters(this.#best.counters);
  }

  getSuccessfulTaskAttemptId(): TaskAttemptID | null {
    return this.#best.state === 'SUCCEEDED' ? TaskAttemptID.forName(this.#best.id) : null;
  }
}

export function taskReportsOf(attempts: readonly AttemptReport[], wanted: string): TaskReport[] {
  const byTask = new Map<string, AttemptReport[]>();
  for (const attempt of attempts.filter(({ kind }) => kind === wanted)) {
    const task = attempt.id.slice(0, attempt.id.lastIndexOf('_'));
    byTask.set(task, [...(byTask.get(task) ?? []), attempt]);
  }
  return [...byTask.values()].map((ofTask) => new TaskReport(ofTask));
}
