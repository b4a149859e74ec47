import { Enum } from '../../java/library/lang/Enum.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { trackingUrlOf } from '../execution/names.ts';
import { isFinished, type JobReport } from '../execution/protocol.ts';
import { JobID } from './ids.ts';

export class JobStatusState extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.JobStatus$State');
  }

  static readonly RUNNING = new JobStatusState('RUNNING');
  static readonly SUCCEEDED = new JobStatusState('SUCCEEDED');
  static readonly FAILED = new JobStatusState('FAILED');
  static readonly PREP = new JobStatusState('PREP');
  static readonly KILLED = new JobStatusState('KILLED');

  getValue(): number {
    return this.ordinal() + 1;
  }
}

export class JobPriority extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.JobPriority');
  }

  static readonly VERY_HIGH = new JobPriority('VERY_HIGH');
  static readonly HIGH = new JobPriority('HIGH');
  static readonly NORMAL = new JobPriority('NORMAL');
  static readonly LOW = new JobPriority('LOW');
  static readonly VERY_LOW = new JobPriority('VERY_LOW');
  static readonly DEFAULT = new JobPriority('DEFAULT');
  static readonly UNDEFINED_PRIORITY = new JobPriority('UNDEFINED_PRIORITY');
}

/** How a job stood at one moment. */
export class JobStatus {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.JobStatus');
  }

  static readonly State = JobStatusState;

  readonly #report: JobReport;

  constructor(report: JobReport) {
    this.#report = report;
  }

  getJobID(): JobID {
    return JobID.forName(this.#report.id);
  }

  getJobName(): string {
    return this.#report.name;
  }

  getUsername(): string {
    return this.#report.user;
  }

  getQueue(): string {
    return 'root.default';
  }

  getPriority(): JobPriority {
    return JobPriority.DEFAULT;
  }

  getState(): JobStatusState {
    return JobStatusState[this.#report.state];
  }

  isJobComplete(): boolean {
    return isFinished(this.#report.state);
  }

  getSetupProgress(): number {
    return this.#report.state === 'PREP' ? 0 : 1;
  }

  getMapProgress(): number {
    return Math.fround(this.#report.progress.map);
  }

  getReduceProgress(): number {
    return Math.fround(this.#report.progress.reduce);
  }

  getCleanupProgress(): number {
    return this.isJobComplete() ? 1 : 0;
  }

  getStartTime(): bigint {
    return BigInt(this.#report.started);
  }

  getFinishTime(): bigint {
    return BigInt(this.#report.finished);
  }

  getFailureInfo(): string {
    return this.#report.diagnostics;
  }

  getTrackingUrl(): string {
    return trackingUrlOf(this.#report.id);
  }

  isRetired(): boolean {
    return false;
  }

  isUber(): boolean {
    return false;
  }
}
