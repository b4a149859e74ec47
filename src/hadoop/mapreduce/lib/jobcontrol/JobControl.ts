import { Enum } from '../../../../java/library/lang/Enum.ts';
import { IllegalArgumentException } from '../../../../java/library/lang/exceptions.ts';
import { Runnable } from '../../../../java/library/lang/interfaces.ts';
import { yieldToStarted } from '../../../../java/library/lang/threads.ts';
import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { advance, type ControlledJob, State } from './ControlledJob.ts';

export class ThreadState extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl$ThreadState');
  }

  static readonly RUNNING = new ThreadState('RUNNING');
  static readonly SUSPENDED = new ThreadState('SUSPENDED');
  static readonly STOPPED = new ThreadState('STOPPED');
  static readonly STOPPING = new ThreadState('STOPPING');
  static readonly READY = new ThreadState('READY');
}

/** Runs jobs in the order of their dependencies. Start it in a thread and wait for `allFinished`. */
export class JobControl extends Runnable {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl');
  }

  static readonly ThreadState = ThreadState;

  readonly #group: string;
  readonly #ended: ControlledJob[] = [];
  #pending: ControlledJob[] = [];
  #state = ThreadState.READY;

  constructor(group: string) {
    super();
    this.#group = group;
  }

  /** Returns the id that it gives the job. */
  addJob(job: ControlledJob): string {
    job.setJobID(this.#group + (this.#ended.length + this.#pending.length));
    this.#pending.push(job);
    return job.getJobID();
  }

  addJobCollection(jobs: Iterable<ControlledJob>): void {
    for (const job of jobs) this.addJob(job);
  }

  getWaitingJobList(): ArrayList<ControlledJob> {
    return this.#jobsIn(State.WAITING);
  }

  getReadyJobsList(): ArrayList<ControlledJob> {
    return this.#jobsIn(State.READY);
  }

  getRunningJobList(): ArrayList<ControlledJob> {
    return this.#jobsIn(State.RUNNING);
  }

  getSuccessfulJobList(): ArrayList<ControlledJob> {
    return this.#jobsIn(State.SUCCESS);
  }

  getFailedJobList(): ArrayList<ControlledJob> {
    return this.#jobsIn(State.FAILED, State.DEPENDENT_FAILED);
  }

  getThreadState(): ThreadState {
    return this.#state;
  }

  stop(): void {
    this.#state = ThreadState.STOPPED;
  }

  suspend(): void {
    if (this.#state === ThreadState.RUNNING) this.#state = ThreadState.SUSPENDED;
  }

  resume(): void {
    if (this.#state === ThreadState.SUSPENDED) this.#state = ThreadState.RUNNING;
  }

  allFinished(): boolean {
    // A driver may spin on this without ever sleeping, so it must let the thread run.
    yieldToStarted();
    this.#runPending();
    return this.#pending.length === 0;
  }

  /** Unlike Hadoop's, it returns once the jobs have ended, since the caller could not go on otherwise. */
  run(): void {
    this.#state = ThreadState.RUNNING;
    this.#runPending();
  }

  #runPending(): void {
    while (this.#state === ThreadState.RUNNING && this.#pending.length > 0) {
      const endedBefore = this.#ended.length;
      for (const job of this.#pending) job[advance]();
      this.#ended.push(...this.#pending.filter((job) => job.isCompleted()));
      this.#pending = this.#pending.filter((job) => !job.isCompleted());
      if (this.#ended.length > endedBefore) continue;
      const running = this.#pending.find((job) => job.getJobState() === State.RUNNING);
      if (!running) throw new IllegalArgumentException('job control has circular dependency');
      running.getJob().waitForCompletion(false);
    }
  }

  #jobsIn(...states: State[]): ArrayList<ControlledJob> {
    return new ArrayList([...this.#ended, ...this.#pending].filter((job) => states.includes(job.getJobState())));
  }
}
