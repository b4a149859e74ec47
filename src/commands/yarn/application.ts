import { overallProgress } from '../../cluster/yarn/Yarn.ts';
import { applicationIdOf, jobIdOf, trackingUrlOf } from '../../hadoop/execution/names.ts';
import { isFinished, type JobReport } from '../../hadoop/execution/protocol.ts';
import type { Process } from '../../shell/Process.ts';
import { row } from '../../hadoop/execution/table.ts';
import type { Lab } from '../Lab.ts';
import { answer, client, FAILURE, type Options, printLog } from './client.ts';

const STATES = ['NEW', 'NEW_SAVING', 'SUBMITTED', 'ACCEPTED', 'RUNNING', 'FINISHED', 'FAILED', 'KILLED'];
const ACTIVE_STATES = ['SUBMITTED', 'ACCEPTED', 'RUNNING'];
const QUEUE = 'root.default';

const WIDTHS = [30, 20, 20, 10, 10, 18, 18, 15, 35];
const HEADINGS = [
  'Application-Id',
  'Application-Name',
  'Application-Type',
  'User',
  'Queue',
  'State',
  'Final-State',
  'Progress',
  'Tracking-URL',
];

/** An application whose job failed has still finished. */
const stateOf = ({ state }: JobReport): string =>
  ({ PREP: 'ACCEPTED', RUNNING: 'RUNNING', SUCCEEDED: 'FINISHED', FAILED: 'FINISHED', KILLED: 'KILLED' })[state];

const finalStateOf = ({ state }: JobReport): string => (isFinished(state) ? state : 'UNDEFINED');

const progressOf = (job: JobReport): string => `${Number((100 * overallProgress(job)).toFixed(2))}%`;

const urlOf = ({ id, state }: JobReport): string =>
  isFinished(state) ? `http://localhost:19888/jobhistory/job/${id}` : trackingUrlOf(id);

const jobOf = (lab: Lab, id: string): JobReport | undefined =>
  id.startsWith('application_') ? lab.yarn.report(jobIdOf(id)) : undefined;

function list(options: Options, process: Process, lab: Lab): Promise<number> {
  const [asked, types] = ['appStates', 'appTypes'].map((name) => options.get(name)?.join().toUpperCase().split(','));
  const invalid = asked?.find((state) => state !== 'ALL' && !STATES.includes(state));
  if (invalid !== undefined) {
    const advice = `The valid application state can be one of the following: ALL,${STATES.join()}`;
    return answer(process, [`The application state ${invalid} is invalid.`, advice], FAILURE);
  }
  const states = STATES.filter((state) => asked?.includes('ALL') || (asked ?? ACTIVE_STATES).includes(state));
  const jobs = lab.yarn
    .reports()
    .filter((job) => states.includes(stateOf(job)) && (types?.includes('MAPREDUCE') ?? true));
  const filters = `application-types: [${types?.join(', ') ?? ''}], states: [${states.join(', ')}] and tags: []`;
  const cellsOf = (job: JobReport): string[] => [
    applicationIdOf(job.id),
    job.name,
    'MAPREDUCE',
    job.user,
    QUEUE,
    stateOf(job),
    finalStateOf(job),
    progressOf(job),
    urlOf(job),
  ];
  const rows = [HEADINGS, ...jobs.map(cellsOf)].map((cells) => row(WIDTHS, cells));
  return answer(process, [`Total number of applications (${filters}):${jobs.length}`, ...rows]);
}

function status(id: string, process: Process, lab: Lab): Promise<number> {
  const job = jobOf(lab, id);
  if (!job) return answer(process, [`Application with id '${id}' doesn't exist in RM or Timeline Server.`], FAILURE);
  const facts = {
    'Application-Id': id,
    'Application-Name': job.name,
    'Application-Type': 'MAPREDUCE',
    User: job.user,
    Queue: QUEUE,
    'Application Priority': 0,
    'Start-Time': job.started,
    'Finish-Time': job.finished,
    Progress: progressOf(job),
    State: stateOf(job),
    'Final-State': finalStateOf(job),
    'Tracking-URL': urlOf(job),
    'AM Host': 'localhost',
    'Log Aggregation Status': isFinished(job.state) ? 'SUCCEEDED' : 'NOT_START',
    Diagnostics: job.diagnostics,
    'Unmanaged Application': false,
  };
  return answer(process, [
    'Application Report : ',
    ...Object.entries(facts).map(([name, fact]) => `\t${name} : ${fact}`),
    '',
  ]);
}

async function kill(ids: readonly string[], process: Process, lab: Lab): Promise<number> {
  for (const id of ids) {
    const job = jobOf(lab, id);
    if (!job) await answer(process, [`Application with id '${id}' doesn't exist in RM.`]);
    else if (isFinished(job.state)) await answer(process, [`Application ${id} has already finished `]);
    else {
      await answer(process, [`Killing application ${id}`]);
      await lab.yarn.kill(job.id, `Application ${id} was killed by user ${process.user} at 127.0.0.1`);
      await printLog(process, lab, `impl.YarnClientImpl: Killed application ${id}`);
    }
  }
  return ids.some((id) => jobOf(lab, id)) ? 0 : FAILURE;
}

export const application = client({
  summary: 'list, inspect and kill applications',
  options: ['appStates', 'appTypes', 'kill', 'list', 'status'],
  usage: `usage: application
 -list [-appStates STATES] [-appTypes TYPES]   show the applications that are running; ALL includes finished ones
 -status APPLICATION_ID                        show how one application is doing
 -kill APPLICATION_ID...                       stop applications`,
  run(options, process, lab) {
    const [described, killed] = [options.get('status'), options.get('kill')];
    if (described?.length) return status(described[0], process, lab);
    if (killed?.length) return kill(killed, process, lab);
    return options.has('list') ? list(options, process, lab) : undefined;
  },
});
