// The places in drivers and tasks that report to the observer. Each makes one call a job or a task, never one a record.
import { framesOf } from '../../java/runtime/stackFrames.ts';
import { remote } from '../../platform/remote.ts';
import type { LateSetting } from '../conf/lateSettings.ts';
import { OBSERVER, type ObserverService } from './observations.ts';
import type { JobSubmission } from './protocol.ts';
import { sampleOf } from './shuffle/samples.ts';
import type { Task } from './task/Task.ts';

/** A job of a thousand splits reports no more than a job of this many. */
const OBSERVED_SPLITS = 4;

const observer = remote<ObserverService>(OBSERVER);

const jobIdOfTask = ({ id }: Task): string => id.getJobID().toString();

export function observeSubmission(job: JobSubmission, lateSettings: readonly LateSetting[]): void {
  const { id: jobId, settings, reduces } = job;
  const splits = job.splits.slice(0, OBSERVED_SPLITS).map(({ label }) => label);
  const stack = framesOf(new Error());
  observer.observe({ kind: 'job-submitted', jobId, settings, reduces, splits, stack, lateSettings });
}

/** @param run What a mapper wrote, sorted but not yet combined. */
export function observeMapOutput(task: Task, run: Uint8Array): void {
  if (task.id.getTaskID().getId() >= OBSERVED_SPLITS) return;
  observer.observe({ kind: 'map-sampled', jobId: jobIdOfTask(task), run: sampleOf(run) });
}

export function observeRereading(task: Task): void {
  observer.observe({ kind: 'values-reread', jobId: jobIdOfTask(task), place: framesOf(new Error()).at(0) });
}
