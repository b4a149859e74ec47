import type { AttemptRecord, JobRecord, LogType } from '../../cluster/yarn/JobHistory.ts';
import type { JobSummary } from '../../cluster/yarn/Yarn.ts';
import type { Lab } from '../../commands/Lab.ts';
import type { JobReport, Setting } from '../../hadoop/execution/protocol.ts';
import { isValidPath, Walk } from '../../hdfs/namespace/Walk.ts';
import { toText } from '../../platform/bytes.ts';
import { sizeOf, sliceOf } from '../../storage/content.ts';
import { type CounterGroup, counterGroups } from './pictures/counterGroups.ts';
import { type DataFlow, dataFlow } from './pictures/dataFlow.ts';

export type AttemptPicture = Omit<AttemptRecord, 'counters' | 'logs' | 'shuffled'>;

export interface OutputFile {
  readonly path: string;
  readonly length: number;
}

export interface JobPicture {
  readonly report: JobReport;
  /** When the job ended, or the present if it has not. */
  readonly until: number;
  readonly flow: DataFlow;
  readonly attempts: readonly AttemptPicture[];
  readonly counters: readonly CounterGroup[];
  /** All but Hadoop's defaults. */
  readonly settings: readonly Setting[];
  /** Those in HDFS that are still as the job left them. */
  readonly outputFiles: readonly OutputFile[];
}

export interface LogStart {
  readonly text: string;
  readonly isCut: boolean;
}

const OUTPUT_FOLDER = 'mapreduce.output.fileoutputformat.outputdir';
const LONGEST_LOG = 100_000;

/** The running jobs and the history. */
export class JobsView {
  /** The page asks for one job again and again, and its settings never change. */
  #shown: { jobId: string; settings: Setting[] } | undefined;

  constructor(private readonly lab: Lab) {}

  /** The latest first. */
  list(): JobSummary[] {
    return this.lab.yarn.jobs().reverse();
  }

  async picture(jobId: string): Promise<JobPicture | undefined> {
    const record = this.lab.yarn.record(jobId);
    if (!record) return undefined;
    const settings = await this.#settingsOf(record);
    const { report, counters } = record;
    return {
      report,
      until: report.finished || this.lab.clock.now(),
      flow: dataFlow(record),
      attempts: record.attempts.map(({ counters: _counters, logs: _logs, shuffled: _shuffled, ...rest }) => rest),
      counters: counterGroups(counters),
      settings,
      outputFiles: this.#outputOf(report, settings),
    };
  }

  async log(jobId: string, attemptId: string, type: LogType): Promise<LogStart> {
    const content = this.lab.yarn.record(jobId)?.attempts.find(({ id }) => id === attemptId)?.logs[type] ?? [];
    const start = await this.lab.store.contents.read(sliceOf(content, 0, LONGEST_LOG));
    return { text: toText(start), isCut: sizeOf(content) > LONGEST_LOG };
  }

  async #settingsOf(record: JobRecord): Promise<Setting[]> {
    const jobId = record.report.id;
    if (this.#shown?.jobId !== jobId) this.#shown = { jobId, settings: await this.lab.yarn.settingsOf(record) };
    return this.#shown.settings;
  }

  #outputOf({ state, started, finished }: JobReport, settings: readonly Setting[]): OutputFile[] {
    const folder = settings.find(([name]) => name === OUTPUT_FOLDER)?.[1].replace(/^hdfs:(\/\/[^/]*)?/, '');
    if (state !== 'SUCCEEDED' || !folder || !isValidPath(folder)) return [];
    const inodes = new Walk(this.lab.daemons.hdfs.nameNode.namespace.root, folder).inode?.subtree() ?? [];
    // A later run often writes to the same folder, and its files must not pass for this one's.
    return inodes
      .filter(({ isDirectory, row }) => !isDirectory && row.modified >= started && row.modified <= finished)
      .map(({ path, file }) => ({ path, length: file.length }))
      .sort((left, right) => left.path.localeCompare(right.path));
  }
}
