// Checks that only look at a machine, so that any route to the right state counts.
import type { DaemonName } from '../../cluster/daemons/Daemons.ts';
import type { Lab } from '../../commands/Lab.ts';
import type { StateCheck } from '../format/schema.ts';
import type { Files } from '../Lesson.ts';
import { examineDiskFile, examineHdfsFile } from './fileChecks.ts';
import { compareAmount, compareValue, type Complaint, quoted } from './verdicts.ts';

/** The work that is being looked at. */
export interface Subject {
  readonly lab: Lab;
  /** Relative local paths start here. */
  readonly folder: string;
  /** The ids of jobs that do not count. */
  readonly earlierJobs?: readonly string[];
  /** The lesson's, for `sameAs`. */
  readonly files: Files;
}

export async function examineState(check: StateCheck, subject: Subject): Promise<Complaint> {
  if ('job' in check) return examineJob(check, subject);
  if ('cluster' in check) return examineCluster(check, subject.lab);
  try {
    return await ('file' in check ? examineDiskFile(check, subject) : examineHdfsFile(check, subject));
  } catch (error) {
    // Such as a file whose replicas are all on stopped nodes.
    return `${quoted('file' in check ? check.file : check.hdfs)} cannot be read: ${(error as Error).message}`;
  }
}

async function examineJob(check: Extract<StateCheck, { job: string }>, subject: Subject): Promise<Complaint> {
  const { lab, earlierJobs } = subject;
  const job = `job ${quoted(check.job)}`;
  const report = lab.yarn.reports().findLast(({ id, name }) => name === check.job && !earlierJobs?.includes(id));
  if (!report) return `No ${job} has run on the cluster yet.`;
  if (report.finished === 0) return `The ${job} is running.`;

  const record = lab.yarn.record(report.id)!;
  const counters = new Map(record.counters.map(([, name, value]) => [name, Number(value)]));
  const settings = new Map((await lab.yarn.settingsOf(record)).map(([name, value]) => [name, value]));
  return [
    compareValue(`State of the ${job}`, check.state, report.state),
    compareValue(`Reducers of the ${job}`, check.reducers, report.tasks.reduce),
    ...Object.entries(check.counters).map(([name, amount]) =>
      compareAmount(`Counter ${quoted(name)}`, amount, counters.get(name) ?? 0),
    ),
    ...Object.entries(check.settings).map(([name, value]) =>
      compareValue(`Setting ${quoted(name)}`, value, settings.get(name) ?? 'its default'),
    ),
  ].find(Boolean);
}

function examineCluster({ cluster }: Extract<StateCheck, { cluster: object }>, { daemons }: Lab): Complaint {
  const runs = (name: string): boolean => daemons.isRunning(name as DaemonName);
  const down = cluster.running.find((name) => !runs(name));
  if (down) return `${quoted(down)} is not running.`;
  const up = cluster.stopped.find(runs);
  if (up) return `${quoted(up)} is still running.`;
  const isSafe = daemons.hdfs.safeModeReason() !== null;
  if (cluster.safeMode === !isSafe) return `Safe mode is ${isSafe ? 'on' : 'off'}.`;
  const dead = daemons.hdfs.dataNodes().filter(({ isLive }) => !isLive);
  return compareAmount('DataNodes that the NameNode calls dead', cluster.deadDataNodes, dead.length);
}
