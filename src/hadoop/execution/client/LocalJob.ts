import { nameOf, resolvePath } from '../../../disk/paths.ts';
import { disk } from '../../../java/library/io/localFiles.ts';
import { Exception } from '../../../java/library/lang/exceptions.ts';
import { toThrowable } from '../../../java/library/lang/thrown.ts';
import { onNewStack } from '../../../java/runtime/stackFrames.ts';
import { currentProgram, currentTime } from '../../../platform/program.ts';
import { unpackConfiguration } from '../../conf/transfer.ts';
import { JobConf } from '../../mapred/JobConf.ts';
import { MRJobConfig } from '../../mapreduce/MRJobConfig.ts';
import { logOf } from '../../util/log.ts';
import { sumCounters } from '../counterValues.ts';
import { attemptIdOf, taskIdOf } from '../names.ts';
import type { CounterValue, JobReport, JobState, JobSubmission, Partition, Work } from '../protocol.ts';
import { localise } from '../task/localise.ts';
import { runAssignment } from '../task/runAssignment.ts';

const log = logOf('org.apache.hadoop.mapred.LocalJobRunner');

/** Harmless, and in every handout's screenshot of local mode. */
export const warnAboutMetrics = (): void =>
  logOf('impl.MetricsSystemImpl').warn('JobTracker metrics system already initialized!');

/** Runs a job's tasks one by one inside the driver, so they share its statics, its folder and its terminal. */
export class LocalJob {
  readonly #conf = new JobConf();
  readonly #started = currentTime();
  readonly #counted: (readonly CounterValue[])[] = [];
  readonly #done = { map: 0, reduce: 0 };
  #state: JobState = 'PREP';
  #finished = 0;

  constructor(private readonly job: JobSubmission) {
    unpackConfiguration(job.settings, this.#conf);
  }

  /** Runs the job unless it has run. */
  finish(): JobReport {
    // Hadoop runs it in a thread of its own, so a task's stack trace does not show the driver.
    if (this.#state === 'PREP') onNewStack(() => this.#run());
    const { id, name, user, splits, reduces } = this.job;
    return {
      id,
      name,
      user,
      state: this.#state,
      tasks: { map: splits.length, reduce: reduces },
      progress: { map: this.#done.map / (splits.length || 1), reduce: this.#done.reduce / (reduces || 1) },
      started: this.#started,
      finished: this.#finished,
      diagnostics: 'NA',
      retried: [],
      milestone: 1,
    };
  }

  counters(): CounterValue[] {
    this.finish();
    return sumCounters(this.#counted.flat());
  }

  kill(): void {
    if (this.#state === 'PREP') this.#abort('KILLED');
  }

  #run(): void {
    this.#state = 'RUNNING';
    const temporary = this.#localiseCache();
    try {
      this.#attempt({ kind: 'setup' });
      const outputs = this.job.splits.map((split, index) => this.#attempt({ kind: 'map', split }, index));
      for (let index = 0; index < this.job.reduces; index++) {
        this.#attempt({ kind: 'reduce', inputs: outputs.map((partitions) => partitions[index]) }, index);
      }
      this.#attempt({ kind: 'commit' });
      this.#state = 'SUCCEEDED';
    } catch (error) {
      log.warn(this.job.id, new Exception(toThrowable(error)));
      this.#abort('FAILED');
    }
    for (const path of temporary) if (disk.status(path)) disk.remove(path, { recursive: true });
    this.#finished = currentTime();
  }

  #abort(state: 'FAILED' | 'KILLED'): void {
    this.#state = state;
    try {
      this.#attempt({ kind: 'abort', state });
    } catch (error) {
      log.info(`Error cleaning up job:${this.job.id}`, toThrowable(error));
    }
  }

  #attempt(work: Work, index = 0): readonly Partition[] {
    const kind = work.kind === 'reduce' ? 'reduce' : 'map';
    const attemptId = attemptIdOf(taskIdOf(this.job.id, kind, index), 0);
    let counters: readonly CounterValue[] = [];
    let output: readonly Partition[] = [];
    if (work.kind === kind) log.info(`Starting task: ${attemptId}`);
    if (work.kind === 'reduce') warnAboutMetrics();
    runAssignment(
      new JobConf(this.#conf),
      { attemptId, work, role: 'alone' },
      {
        progress: (progress) => void (counters = progress.counters),
        mayCommit: () => true,
        succeed: (partitions) => void (output = partitions),
      },
    );
    this.#counted.push(counters);
    if (work.kind === kind) this.#done[kind]++;
    return output;
  }

  /** Also shows each cached file in the driver's folder, where Hadoop would put a link. Returns what to remove later. */
  #localiseCache(): string[] {
    const folder = `/tmp/hadoop/mapred/local/${this.job.id}`;
    localise(this.#conf, folder);
    const temporary = [folder];
    for (const copy of this.#conf.getStrings(MRJobConfig.CACHE_LOCALFILES) ?? []) {
      const link = resolvePath(currentProgram().directory, nameOf(copy));
      if (disk.status(link) || disk.status(copy)?.kind !== 'file') continue;
      disk.write(link, disk.read(copy));
      temporary.push(link);
    }
    return temporary;
  }
}
