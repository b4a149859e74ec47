// The old API's names for `ControlledJob` and `JobControl`.
import type { ArrayList } from '../../../java/library/util/ArrayList.ts';
import type { List } from '../../../java/library/util/List.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import type { JobID } from '../../mapreduce/ids.ts';
import { ControlledJob, State } from '../../mapreduce/lib/jobcontrol/ControlledJob.ts';
import { JobControl as BaseControl } from '../../mapreduce/lib/jobcontrol/JobControl.ts';
import type { JobConf } from '../JobConf.ts';

export class Job extends ControlledJob {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.jobcontrol.Job');
  }

  static readonly SUCCESS = State.SUCCESS.ordinal();
  static readonly WAITING = State.WAITING.ordinal();
  static readonly RUNNING = State.RUNNING.ordinal();
  static readonly READY = State.READY.ordinal();
  static readonly FAILED = State.FAILED.ordinal();
  static readonly DEPENDENT_FAILED = State.DEPENDENT_FAILED.ordinal();

  getJobConf(): JobConf {
    return this.getJob().getConfiguration();
  }

  getState(): number {
    return this.getJobState().ordinal();
  }

  getAssignedJobID(): JobID | null {
    return this.getMapredJobId();
  }

  getDependingJobs(): List<ControlledJob> | null {
    return this.getDependentJobs();
  }
}

export class JobControl extends BaseControl {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.jobcontrol.JobControl');
  }

  addJobs(jobs: Iterable<Job>): void {
    this.addJobCollection(jobs);
  }

  getWaitingJobs(): ArrayList<ControlledJob> {
    return this.getWaitingJobList();
  }

  getReadyJobs(): ArrayList<ControlledJob> {
    return this.getReadyJobsList();
  }

  getRunningJobs(): ArrayList<ControlledJob> {
    return this.getRunningJobList();
  }

  getSuccessfulJobs(): ArrayList<ControlledJob> {
    return this.getSuccessfulJobList();
  }

  getFailedJobs(): ArrayList<ControlledJob> {
    return this.getFailedJobList();
  }

  getState(): number {
    return this.getThreadState().ordinal();
  }
}
