import { Enum } from '../../../../java/library/lang/Enum.ts';
import { describeThrown } from '../../../../java/library/lang/Throwable.ts';
import { toThrowable } from '../../../../java/library/lang/thrown.ts';
import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import type { List } from '../../../../java/library/util/List.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { stringOf } from '../../../../java/runtime/objects.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { logOf } from '../../../util/log.ts';
import type { JobID } from '../../ids.ts';
import { Job } from '../../Job.ts';

const NAME = 'org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob';

export class State extends Enum {
  static {
    defineClass(this, `${NAME}$State`);
  }

  static readonly SUCCESS = new State('SUCCESS');
  static readonly WAITING = new State('WAITING');
  static readonly RUNNING = new State('RUNNING');
  static readonly READY = new State('READY');
  static readonly FAILED = new State('FAILED');
  static readonly DEPENDENT_FAILED = new State('DEPENDENT_FAILED');
}

/** For `JobControl`: notices what has ended, and submits the job if its turn has come. */
export const advance = Symbol('advance');

/** A job, and the jobs that must succeed before it starts. */
export class ControlledJob {
  static {
    defineClass(this, NAME);
  }

  static readonly State = State;

  #job: Job;
  #dependencies: List<ControlledJob> | null;
  #state = State.WAITING;
  #id = 'unassigned';
  #message = 'just initialized';

  constructor(job: Job | Configuration, dependencies: List<ControlledJob> | null = null) {
    this.#job = job instanceof Job ? job : Job.getInstance(job);
    this.#dependencies = dependencies;
  }

  getJob(): Job {
    return this.#job;
  }

  setJob(job: Job): void {
    this.#job = job;
  }

  getJobName(): string {
    return this.#job.getJobName();
  }

  setJobName(name: string): void {
    this.#job.setJobName(name);
  }

  getJobID(): string {
    return this.#id;
  }

  setJobID(id: string): void {
    this.#id = id;
  }

  getMapredJobId(): JobID | null {
    return this.#job.getJobID();
  }

  getJobState(): State {
    return this.#state;
  }

  getMessage(): string {
    return this.#message;
  }

  setMessage(message: string): void {
    this.#message = message;
  }

  getDependentJobs(): List<ControlledJob> | null {
    return this.#dependencies;
  }

  /** Makes this job wait for another. False if it is too late. */
  addDependingJob(dependency: ControlledJob): boolean {
    return this.#state === State.WAITING && (this.#dependencies ??= new ArrayList<ControlledJob>()).add(dependency);
  }

  isCompleted(): boolean {
    return [State.SUCCESS, State.FAILED, State.DEPENDENT_FAILED].includes(this.#state);
  }

  isReady(): boolean {
    return this.#state === State.READY;
  }

  killJob(): void {
    this.#job.killJob();
  }

  failJob(message: string): void {
    if (this.#state === State.RUNNING) this.killJob();
    this.#end(State.FAILED, message);
  }

  toString(): string {
    const dependencies = [...(this.#dependencies ?? [])];
    return [
      `job name:\t${this.getJobName()}`,
      `job id:\t${this.#id}`,
      `job state:\t${this.#state.name()}`,
      `job mapred id:\t${stringOf(this.getMapredJobId())}`,
      `job message:\t${this.#message}`,
      dependencies.length === 0 ? 'job has no depending job:\t' : `job has ${dependencies.length} dependeng jobs:`,
      ...dependencies.map((job, index) => `\t depending job ${index}:\t${job.getJobName()}`),
      '',
    ].join('\n');
  }

  [advance](): void {
    if (this.#state === State.RUNNING && this.#job.isComplete()) {
      if (this.#job.isSuccessful()) this.#state = State.SUCCESS;
      else this.#end(State.FAILED, 'Job failed!');
    }
    if (this.#state !== State.WAITING) return;
    const dependencies = [...(this.#dependencies ?? [])];
    const index = dependencies.findIndex((job) => job.#state !== State.SUCCESS);
    if (index < 0) return this.submit();
    const blocker = dependencies[index];
    if (!blocker.isCompleted()) return;
    this.#end(State.DEPENDENT_FAILED, `depending job ${index} with jobID ${blocker.#id} failed. ${blocker.#message}`);
  }

  protected submit(): void {
    try {
      this.#job.submit();
      this.#state = State.RUNNING;
    } catch (error) {
      const thrown = toThrowable(error);
      logOf(NAME).info(`${this.getJobName()} got an error while submitting `, thrown);
      this.#end(State.FAILED, describeThrown(thrown));
    }
  }

  #end(state: State, message: string): void {
    this.#state = state;
    this.#message = message;
  }
}
