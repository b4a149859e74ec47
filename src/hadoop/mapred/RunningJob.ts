import { defineClass } from '../../java/runtime/classes.ts';
import type { SubmittedJob } from '../execution/client/SubmittedJob.ts';
import { JobStatus as BaseStatus, JobStatusState } from '../mapreduce/JobStatus.ts';
import { Counters } from './Counters.ts';
import { JobID } from './ids.ts';

export class JobStatus extends BaseStatus {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.JobStatus');
  }

  static readonly RUNNING = JobStatusState.RUNNING.getValue();
  static readonly SUCCEEDED = JobStatusState.SUCCEEDED.getValue();
  static readonly FAILED = JobStatusState.FAILED.getValue();
  static readonly PREP = JobStatusState.PREP.getValue();
  static readonly KILLED = JobStatusState.KILLED.getValue();

  static getJobRunState(state: number): string {
    return JobStatusState.values()[state - 1]?.name() ?? 'UNKNOWN';
  }

  getRunState(): number {
    return this.getState().getValue();
  }
}

/** For `JobClient`. */
export const submitted = Symbol('submitted');

/** A job that has been submitted. */
export class RunningJob {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.RunningJob');
  }

  readonly [submitted]: SubmittedJob;

  constructor(job: SubmittedJob) {
    this[submitted] = job;
  }

  getID(): JobID {
    return JobID.forName(this.getJobID());
  }

  getJobID(): string {
    return this[submitted].id;
  }

  getJobStatus(): JobStatus {
    return new JobStatus(this[submitted].report());
  }

  getJobName(): string {
    return this.getJobStatus().getJobName();
  }

  getJobState(): number {
    return this.getJobStatus().getRunState();
  }

  getTrackingURL(): string {
    return this.getJobStatus().getTrackingUrl();
  }

  getFailureInfo(): string {
    return this.getJobStatus().getFailureInfo();
  }

  mapProgress(): number {
    return this.getJobStatus().getMapProgress();
  }

  reduceProgress(): number {
    return this.getJobStatus().getReduceProgress();
  }

  isComplete(): boolean {
    return this.getJobStatus().isJobComplete();
  }

  isSuccessful(): boolean {
    return this.getJobState() === JobStatus.SUCCEEDED;
  }

  waitForCompletion(): void {
    this[submitted].waitForEnd();
  }

  killJob(): void {
    this[submitted].kill();
  }

  /** The totals over all tasks. */
  getCounters(): Counters {
    return new Counters(this[submitted].counters());
  }

  toString(): string {
    return this[submitted].describe();
  }
}
