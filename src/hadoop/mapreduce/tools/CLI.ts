import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { connect, type Jobs } from '../../execution/client/connect.ts';
import { SubmittedJob } from '../../execution/client/SubmittedJob.ts';
import { jobIdOf, trackingUrlOf } from '../../execution/names.ts';
import { isFinished, type JobReport } from '../../execution/protocol.ts';
import { row } from '../../execution/table.ts';
import { JobConf } from '../../mapred/JobConf.ts';
import { GenericOptionsParser } from '../../util/GenericOptionsParser.ts';
import { Counters } from '../Counters.ts';
import { JobID } from '../ids.ts';

const USAGE = `Usage: job <command> <args>
\t[-list [all]]
\t[-status <job-id>]
\t[-counter <job-id> <group-name> <counter-name>]
\t[-kill <job-id>]
\t[-list-attempt-ids <job-id> <MAP|REDUCE> <running|completed|failed|killed>]
\t[-kill-task <task-attempt-id>]
\t[-fail-task <task-attempt-id>]`;

const WIDTHS = [23, 40, 10, 14, 12, 12, 10, 15, 15, 8, 8, 10, 10];
const HEADINGS =
  'JobId,JobName,State,StartTime,UserName,Queue,Priority,UsedContainers,RsvdContainers,UsedMem,RsvdMem,NeededMem,AM info';
const FAILURE = -1;

function say(text: string, status = 0): number {
  standardStreams().out.println(text);
  return status;
}

function list(jobs: Jobs, showsAll: boolean): number {
  const reports = jobs.reports().filter(({ state }) => showsAll || !isFinished(state));
  const cellsOf = ({ id, name, state, started, user }: JobReport): (string | number)[] => [
    id,
    name.slice(0, WIDTHS[1]),
    state,
    started,
    user,
    'root.default',
    'DEFAULT',
    'N/A',
    'N/A',
    'N/A',
    'N/A',
    'N/A',
    trackingUrlOf(id),
  ];
  const rows = [HEADINGS.split(','), ...reports.map(cellsOf)].map((cells) => row(WIDTHS, cells));
  return say([`Total jobs:${reports.length}`, ...rows].join('\n'));
}

function kill(job: SubmittedJob): number {
  const { state } = job.report();
  if (state === 'KILLED') return say(`The job ${job.id} has already been killed.`, FAILURE);
  if (isFinished(state))
    return say(`Could not kill the job ${job.id}, as it has already ${state.toLowerCase()}.`, FAILURE);
  job.kill();
  return say(`Killed job ${job.id}`);
}

function listAttempts(job: SubmittedJob, [, kind, state]: string[]): number {
  const wanted = state.toUpperCase().replace('COMPLETED', 'SUCCEEDED');
  for (const attempt of job.attempts())
    if (attempt.kind === kind.toLowerCase() && attempt.state === wanted) say(attempt.id);
  return 0;
}

/** Each command on one job, with the number of words that it takes. The first word names the job or an attempt of it. */
const COMMANDS = new Map<string, [words: number, run: (job: SubmittedJob, words: string[]) => number]>([
  ['-status', [1, (job) => say(`\n${job.describe()}\n${new Counters(job.counters()).toString()}`)]],
  [
    '-counter',
    [3, (job, [, group, name]) => say(String(new Counters(job.counters()).findCounter(group, name).getValue()))],
  ],
  ['-kill', [1, kill]],
  ['-list-attempt-ids', [3, listAttempts]],
  [
    '-kill-task',
    [
      1,
      (job, [id]) =>
        job.stopAttempt(id, 'KILLED') ? say(`Killed task ${id}`) : say(`Could not kill task ${id}`, FAILURE),
    ],
  ],
  [
    '-fail-task',
    [
      1,
      (job, [id]) =>
        job.stopAttempt(id, 'FAILED')
          ? say(`Killed task ${id} by failing it`)
          : say(`Could not fail task ${id}`, FAILURE),
    ],
  ],
]);

/** `mapred job`. */
export class CLI {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.tools.CLI');
  }

  static main(args: string[]): number {
    const conf = new JobConf();
    const [command, ...words] = new GenericOptionsParser(conf, args).getRemainingArgs();
    if (command === '-list') return list(connect(conf), words[0] === 'all');
    const [count, run] = COMMANDS.get(command) ?? [];
    if (!run || words.length !== count) {
      standardStreams().err.println(USAGE);
      return FAILURE;
    }
    const id = JobID.forName(words[0].startsWith('attempt_') ? jobIdOf(words[0]) : words[0]).toString();
    const jobs = connect(conf);
    return jobs.report(id) ? run(new SubmittedJob(jobs, id), words) : say(`Could not find job ${id}`, FAILURE);
  }
}
