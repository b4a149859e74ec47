import { type AttemptReport, type CounterValue, isFinished, type JobReport } from '../../hadoop/execution/protocol.ts';
import type { Content } from '../../storage/content.ts';
import type { Store } from '../../storage/Store.ts';
import type { Table } from '../../storage/Table.ts';
import type { Locality } from './nodes.ts';

export const LOG_TYPES = ['stderr', 'stdout', 'syslog'] as const;
export type LogType = (typeof LOG_TYPES)[number];

export interface AttemptRecord extends AttemptReport {
  readonly container: string;
  readonly locality: Locality;
  /** A map's split. */
  readonly input: string;
  /** The bytes that a map made for each reducer. Older rows lack it. */
  readonly shuffled?: readonly number[];
  /** Empty until the attempt has ended. */
  readonly logs: Readonly<Record<LogType, Content>>;
}

/** A stored row: later releases must be able to read it. */
export interface JobRecord {
  readonly report: JobReport;
  readonly counters: readonly CounterValue[];
  readonly attempts: readonly AttemptRecord[];
  /** A `Setting[]` as JSON. */
  readonly settings: Content;
}

const KEPT_JOBS = 200;

function contentOf({ settings, attempts }: JobRecord): Content {
  return [settings, ...attempts.flatMap(({ logs }) => Object.values(logs))].flat();
}

/** The most recent jobs, with their counters and logs. */
export class JobHistory {
  readonly #table: Table<JobRecord>;

  constructor(store: Store) {
    this.#table = store.table('jobs', contentOf);
    for (const record of this.all()) {
      if (isFinished(record.report.state)) continue;
      const diagnostics = 'The lab was closed while the job was running.';
      this.save({
        ...record,
        report: { ...record.report, state: 'FAILED', finished: record.report.started, diagnostics },
      });
    }
  }

  get(jobId: string): JobRecord | undefined {
    return this.#table.get(jobId);
  }

  /** The oldest first. */
  all(): JobRecord[] {
    return [...this.#table.values()].sort((a, b) => a.report.started - b.report.started);
  }

  save(record: JobRecord): void {
    this.#table.set(record.report.id, record);
    for (const { report } of this.all().slice(0, -KEPT_JOBS)) this.#table.delete(report.id);
  }
}
