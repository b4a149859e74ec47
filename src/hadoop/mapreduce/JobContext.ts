import type { URI } from '../../java/library/net/URI.ts';
import { type Class, defineInterface } from '../../java/runtime/classes.ts';
import { configuredClass } from '../execution/configuredClass.ts';
import type { Path } from '../fs/Path.ts';
import type { RawComparator } from '../io/RawComparator.ts';
import type { JobConf } from '../mapred/JobConf.ts';
import { Credentials } from '../security/Credentials.ts';
import { DistributedCache } from './filecache/DistributedCache.ts';
import type { InputFormat, OutputFormat, Partitioner } from './formats.ts';
import type { JobID } from './ids.ts';
import type { Mapper } from './Mapper.ts';
import { MRJobConfig } from './MRJobConfig.ts';
import type { Reducer } from './Reducer.ts';

export type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;
export type AnyReducer = Reducer<unknown, unknown, unknown, unknown>;

/** A view of a job's settings. */
export abstract class JobContext extends MRJobConfig {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.JobContext');
  }

  /** The job's settings: the way to pass values from the driver to its tasks. */
  abstract getConfiguration(): JobConf;
  abstract getJobID(): JobID | null;

  /** The name that the driver gave the job. */
  getJobName(): string {
    return this.getConfiguration().getJobName();
  }

  getUser(): string | null {
    return this.getConfiguration().getUser();
  }

  getJar(): string | null {
    return this.getConfiguration().getJar();
  }

  /** The number of reducers, and so of output files. */
  getNumReduceTasks(): number {
    return this.getConfiguration().getNumReduceTasks();
  }

  getWorkingDirectory(): Path {
    return this.getConfiguration().getWorkingDirectory();
  }

  getOutputKeyClass(): Class {
    return this.getConfiguration().getOutputKeyClass();
  }

  getOutputValueClass(): Class {
    return this.getConfiguration().getOutputValueClass();
  }

  getMapOutputKeyClass(): Class {
    return this.getConfiguration().getMapOutputKeyClass();
  }

  getMapOutputValueClass(): Class {
    return this.getConfiguration().getMapOutputValueClass();
  }

  getInputFormatClass(): Class<InputFormat<unknown, unknown>> {
    return configuredClass(
      this.getConfiguration(),
      MRJobConfig.INPUT_FORMAT_CLASS_ATTR,
      'mapreduce.lib.input.TextInputFormat',
    );
  }

  getMapperClass(): Class<AnyMapper> {
    return configuredClass(this.getConfiguration(), MRJobConfig.MAP_CLASS_ATTR, 'mapreduce.Mapper');
  }

  getCombinerClass(): Class<AnyReducer> | null {
    return configuredClass(this.getConfiguration(), MRJobConfig.COMBINE_CLASS_ATTR);
  }

  getPartitionerClass(): Class<Partitioner<unknown, unknown>> {
    return configuredClass(
      this.getConfiguration(),
      MRJobConfig.PARTITIONER_CLASS_ATTR,
      'mapreduce.lib.partition.HashPartitioner',
    );
  }

  getReducerClass(): Class<AnyReducer> {
    return configuredClass(this.getConfiguration(), MRJobConfig.REDUCE_CLASS_ATTR, 'mapreduce.Reducer');
  }

  getOutputFormatClass(): Class<OutputFormat<unknown, unknown>> {
    return configuredClass(
      this.getConfiguration(),
      MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR,
      'mapreduce.lib.output.TextOutputFormat',
    );
  }

  getSortComparator(): RawComparator<unknown> {
    return this.getConfiguration().getOutputKeyComparator();
  }

  getGroupingComparator(): RawComparator<unknown> {
    return this.getConfiguration().getOutputValueGroupingComparator();
  }

  getCombinerKeyGroupingComparator(): RawComparator<unknown> {
    return this.getConfiguration().getCombinerKeyGroupingComparator();
  }

  getMaxMapAttempts(): number {
    return this.getConfiguration().getMaxMapAttempts();
  }

  getMaxReduceAttempts(): number {
    return this.getConfiguration().getMaxReduceAttempts();
  }

  getJobSetupCleanupNeeded(): boolean {
    return this.getConfiguration().getBoolean(MRJobConfig.SETUP_CLEANUP_NEEDED, true);
  }

  getSymlink(): boolean {
    return true;
  }

  /** The files sent to every task, or null if there are none. Each lies in the task's folder under its own name. */
  getCacheFiles(): URI[] | null {
    return DistributedCache.getCacheFiles(this.getConfiguration());
  }

  getCredentials(): Credentials {
    return new Credentials();
  }

  getCacheArchives(): URI[] | null {
    return DistributedCache.getCacheArchives(this.getConfiguration());
  }

  getLocalCacheFiles(): Path[] | null {
    return DistributedCache.getLocalCacheFiles(this.getConfiguration());
  }

  getLocalCacheArchives(): Path[] | null {
    return DistributedCache.getLocalCacheArchives(this.getConfiguration());
  }

  getFileClassPaths(): Path[] | null {
    return DistributedCache.getFileClassPaths(this.getConfiguration());
  }

  getArchiveClassPaths(): Path[] | null {
    return DistributedCache.getArchiveClassPaths(this.getConfiguration());
  }
}
