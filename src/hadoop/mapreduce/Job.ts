import { IllegalStateException } from '../../java/library/lang/exceptions.ts';
import { AutoCloseable } from '../../java/library/lang/interfaces.ts';
import type { URI } from '../../java/library/net/URI.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { type LateSetting, watchLateSettings } from '../conf/lateSettings.ts';
import { chooseApi } from '../execution/client/chooseApi.ts';
import { submitJob } from '../execution/client/submitJob.ts';
import type { SubmittedJob } from '../execution/client/SubmittedJob.ts';
import type { Path } from '../fs/Path.ts';
import { JobConf } from '../mapred/JobConf.ts';
import { Counters } from './Counters.ts';
import { DistributedCache } from './filecache/DistributedCache.ts';
import { InputFormat, OutputFormat, Partitioner } from './formats.ts';
import type { TaskAttemptID, TaskType } from './ids.ts';
import type { AnyMapper, AnyReducer } from './JobContext.ts';
import { JobPriority, JobStatus, type JobStatusState } from './JobStatus.ts';
import { Mapper } from './Mapper.ts';
import { MRJobConfig } from './MRJobConfig.ts';
import { Reducer } from './Reducer.ts';
import { JobContextImpl } from './task/JobContextImpl.ts';
import { type TaskReport, taskReportsOf } from './TaskReport.ts';

/** Describes a MapReduce job, submits it and follows it. */
export class Job extends JobContextImpl {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Job', [AutoCloseable]);
  }

  #submitted: SubmittedJob | undefined;
  readonly #lateSettings: (() => LateSetting[]) | undefined;

  constructor(conf?: Configuration, name?: string) {
    super(new JobConf(conf), null);
    this.#lateSettings = conf && watchLateSettings(conf, this.getConfiguration());
    if (name !== undefined) this.setJobName(name);
  }

  /** Makes a job from a copy of the settings: later changes to `conf` do not reach it. */
  static getInstance(conf?: Configuration, name?: string): Job {
    return new Job(conf, name);
  }

  /** Sets the name that logs and job lists show. */
  setJobName(name: string): void {
    this.#draft.setJobName(name);
  }

  /** Sends the jar that holds this class to the tasks. */
  setJarByClass(type: Class): void {
    this.#draft.setJarByClass(type);
  }

  /** Names the jar to send to the tasks, by its path on the local disk. */
  setJar(jar: string): void {
    this.#draft.setJar(jar);
  }

  setUser(user: string): void {
    this.#draft.setUser(user);
  }

  setWorkingDirectory(directory: Path): void {
    this.#draft.setWorkingDirectory(directory);
  }

  /** Sets how files become records. The default is `TextInputFormat`. */
  setInputFormatClass(type: Class<InputFormat<unknown, unknown>>): void {
    this.#draft.setClass(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, type, InputFormat);
  }

  /** Sets the class whose `map` is called for each input record. */
  setMapperClass(type: Class<AnyMapper>): void {
    this.#draft.setClass(MRJobConfig.MAP_CLASS_ATTR, type, Mapper);
  }

  /** Sets a reducer that shrinks each mapper's output. It may run any number of times, so it must not change the answer. */
  setCombinerClass(type: Class<AnyReducer>): void {
    this.#draft.setClass(MRJobConfig.COMBINE_CLASS_ATTR, type, Reducer);
  }

  /** Sets what chooses the reducer for each key. The default is `HashPartitioner`. */
  setPartitionerClass(type: Class<Partitioner<unknown, unknown>>): void {
    this.#draft.setClass(MRJobConfig.PARTITIONER_CLASS_ATTR, type, Partitioner);
  }

  /** Sets the class whose `reduce` is called for each key and its values. */
  setReducerClass(type: Class<AnyReducer>): void {
    this.#draft.setClass(MRJobConfig.REDUCE_CLASS_ATTR, type, Reducer);
  }

  /** Sets how records become files. The default is `TextOutputFormat`. */
  setOutputFormatClass(type: Class<OutputFormat<unknown, unknown>>): void {
    this.#draft.setClass(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, type, OutputFormat);
  }

  /** Needed when the mapper's keys are of another class than the job's. */
  setMapOutputKeyClass(type: Class): void {
    this.#draft.setMapOutputKeyClass(type);
  }

  /** Needed when the mapper's values are of another class than the job's. */
  setMapOutputValueClass(type: Class): void {
    this.#draft.setMapOutputValueClass(type);
  }

  /** Also what the mapper emits, unless `setMapOutputKeyClass` says otherwise. */
  setOutputKeyClass(type: Class): void {
    this.#draft.setOutputKeyClass(type);
  }

  /** Also what the mapper emits, unless `setMapOutputValueClass` says otherwise. */
  setOutputValueClass(type: Class): void {
    this.#draft.setOutputValueClass(type);
  }

  /** Sets the order in which keys reach the reducer. */
  setSortComparatorClass(type: Class): void {
    this.#draft.setOutputKeyComparatorClass(type);
  }

  /** Sets which neighbouring keys share one call of `reduce`. */
  setGroupingComparatorClass(type: Class): void {
    this.#draft.setOutputValueGroupingComparator(type);
  }

  setCombinerKeyGroupingComparatorClass(type: Class): void {
    this.#draft.setCombinerKeyGroupingComparator(type);
  }

  /** Each reducer writes one file. With 0, the mappers' output is the job's, unsorted. */
  setNumReduceTasks(count: number): void {
    this.#draft.setNumReduceTasks(count);
  }

  /** Sets how often a map task may fail before the job does. The default is 4. */
  setMaxMapAttempts(count: number): void {
    this.#draft.setMaxMapAttempts(count);
  }

  /** Sets how often a reduce task may fail before the job does. The default is 4. */
  setMaxReduceAttempts(count: number): void {
    this.#draft.setMaxReduceAttempts(count);
  }

  /** Sets whether a slow task may get a second attempt beside the first. */
  setSpeculativeExecution(isOn: boolean): void {
    this.#draft.setSpeculativeExecution(isOn);
  }

  setMapSpeculativeExecution(isOn: boolean): void {
    this.#draft.setMapSpeculativeExecution(isOn);
  }

  setReduceSpeculativeExecution(isOn: boolean): void {
    this.#draft.setReduceSpeculativeExecution(isOn);
  }

  setJobSetupCleanupNeeded(isNeeded: boolean): void {
    this.#draft.setBoolean(MRJobConfig.SETUP_CLEANUP_NEEDED, isNeeded);
  }

  setPriority(priority: JobPriority): void {
    this.conf.setJobPriority(priority);
  }

  /** Copies a file to every task's folder. A `#name` at the end of the URI renames the copy. */
  addCacheFile(uri: URI): void {
    DistributedCache.addCacheFile(uri, this.#draft);
  }

  /** Unpacks a zip, jar or tar file in every task's folder. */
  addCacheArchive(uri: URI): void {
    DistributedCache.addCacheArchive(uri, this.#draft);
  }

  setCacheFiles(uris: URI[]): void {
    DistributedCache.setCacheFiles(uris, this.#draft);
  }

  setCacheArchives(uris: URI[]): void {
    DistributedCache.setCacheArchives(uris, this.#draft);
  }

  addFileToClassPath(file: Path): void {
    DistributedCache.addFileToClassPath(file, this.#draft);
  }

  addArchiveToClassPath(archive: Path): void {
    DistributedCache.addArchiveToClassPath(archive, this.#draft);
  }

  createSymlink(): void {
    DistributedCache.createSymlink(this.#draft);
  }

  /** Starts the job and returns at once. */
  submit(): void {
    chooseApi(this.#draft);
    this.#submitted = submitJob(this, this.#lateSettings?.());
  }

  /** Runs the job, and tells whether it succeeded. If verbose, it prints progress and counters. */
  waitForCompletion(verbose: boolean): boolean {
    if (!this.#submitted) this.submit();
    return verbose ? this.monitorAndPrintJob() : this.#running.waitForEnd().state === 'SUCCEEDED';
  }

  /** Prints progress until the job ends, and tells whether it succeeded. */
  monitorAndPrintJob(): boolean {
    return this.#running.monitor();
  }

  /** Stops the job. */
  killJob(): void {
    this.#running.kill();
  }

  killTask(attempt: TaskAttemptID, shouldFail = false): boolean {
    return this.#running.stopAttempt(attempt.toString(), shouldFail ? 'FAILED' : 'KILLED');
  }

  failTask(attempt: TaskAttemptID): void {
    this.killTask(attempt, true);
  }

  /** How the job stands now. */
  getStatus(): JobStatus {
    return new JobStatus(this.#running.report());
  }

  getJobState(): JobStatusState {
    return this.getStatus().getState();
  }

  /** Whether the job has ended, well or badly. */
  isComplete(): boolean {
    return this.getStatus().isJobComplete();
  }

  /** Whether the job has ended well. */
  isSuccessful(): boolean {
    return this.#running.report().state === 'SUCCEEDED';
  }

  setupProgress(): number {
    return this.getStatus().getSetupProgress();
  }

  /** From 0 to 1. */
  mapProgress(): number {
    return this.getStatus().getMapProgress();
  }

  /** From 0 to 1. */
  reduceProgress(): number {
    return this.getStatus().getReduceProgress();
  }

  cleanupProgress(): number {
    return this.getStatus().getCleanupProgress();
  }

  getStartTime(): bigint {
    return this.getStatus().getStartTime();
  }

  getFinishTime(): bigint {
    return this.getStatus().getFinishTime();
  }

  getTrackingURL(): string {
    return this.getStatus().getTrackingUrl();
  }

  getPriority(): JobPriority {
    return JobPriority.valueOf(this.conf.get(MRJobConfig.PRIORITY, 'DEFAULT'));
  }

  /** The totals over all tasks. The job must have been submitted. */
  getCounters(): Counters {
    return new Counters(this.#running.counters());
  }

  getTaskReports(type: TaskType): TaskReport[] {
    return taskReportsOf(this.#running.attempts(), type.name().toLowerCase());
  }

  getTaskDiagnostics(attempt: TaskAttemptID): string[] {
    return this.#running.diagnosticsOf(attempt.toString());
  }

  isUber(): boolean {
    return this.getStatus().isUber();
  }

  isRetired(): boolean {
    return this.getStatus().isRetired();
  }

  close(): void {}

  override toString(): string {
    return this.#running.describe();
  }

  get #draft(): JobConf {
    if (this.#submitted) throw new IllegalStateException('Job in state RUNNING instead of DEFINE');
    return this.conf;
  }

  get #running(): SubmittedJob {
    if (!this.#submitted) throw new IllegalStateException('Job in state DEFINE instead of RUNNING');
    return this.#submitted;
  }
}
