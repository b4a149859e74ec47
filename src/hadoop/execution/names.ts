// The ids of a job and its parts, as text.
import type { TaskKind } from './protocol.ts';

export const padded = (number: number, digits: number): string => String(number).padStart(digits, '0');

export const applicationIdOf = (jobId: string): string => jobId.replace(/^job/, 'application');

export const taskIdOf = (jobId: string, kind: TaskKind, index: number): string =>
  `${jobId.replace(/^job/, 'task')}_${kind[0]}_${padded(index, 6)}`;

export const attemptIdOf = (taskId: string, number: number): string =>
  `${taskId.replace(/^task/, 'attempt')}_${number}`;

/** Of an application, a task, an attempt or a container. */
export const jobIdOf = (id: string): string => ['job', ...id.split('_').slice(1, 3)].join('_');

export const trackingUrlOf = (jobId: string): string =>
  jobId.startsWith('job_local') ? 'http://localhost:8080/' : `http://localhost:8088/proxy/${applicationIdOf(jobId)}/`;
