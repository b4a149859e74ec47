import { type AttemptRecord, LOG_TYPES, type LogType } from '../../cluster/yarn/JobHistory.ts';
import { jobIdOf } from '../../hadoop/execution/names.ts';
import type { Process } from '../../shell/Process.ts';
import { sizeOf } from '../../storage/content.ts';
import type { Lab } from '../Lab.ts';
import { answer, client, FAILURE, type Options } from './client.ts';
import { nodeIdOf } from './node.ts';

/** Such as `Sat Jan 02 12:12:18 +0000 2027`. */
function describeTime(time: number): string {
  const [weekday, day, month, year, clock] = new Date(time).toUTCString().replace(',', '').split(' ');
  return `${weekday} ${month} ${day} ${clock} +0000 ${year}`;
}

async function printLog(attempt: AttemptRecord, type: LogType, process: Process, lab: Lab): Promise<void> {
  const title = `Container: ${attempt.container} on ${nodeIdOf(attempt.node).replace(':', '_')}`;
  const ending = `End of LogType:${type}`;
  await answer(process, [
    title,
    'LogAggregationType: AGGREGATED',
    '='.repeat(title.length),
    `LogType:${type}`,
    `LogLastModifiedTime:${describeTime(attempt.finished)}`,
    `LogLength:${sizeOf(attempt.logs[type])}`,
    'LogContents:',
  ]);
  for await (const chunk of lab.store.contents.stream(attempt.logs[type])) await process.stdout.write(chunk.slice());
  await answer(process, ['', ending, '*'.repeat(ending.length + 50), '']);
}

async function printLogs(id: string, options: Options, process: Process, lab: Lab): Promise<number> {
  const record = lab.yarn.record(jobIdOf(id));
  const [container] = options.get('containerId') ?? [];
  const attempts = record?.attempts.filter(
    (attempt) => attempt.finished > 0 && (container ?? attempt.container) === attempt.container,
  );
  if (!attempts?.length) {
    await process.stderr.write(`Can not find the logs for the application: ${id} with the appOwner: ${process.user}\n`);
    return FAILURE;
  }
  const wanted = (options.get('log_files') ?? options.get('logFiles'))?.join().split(',') ?? ['ALL'];
  const types = LOG_TYPES.filter((type) => wanted.includes(type) || wanted.includes('ALL'));
  for (const attempt of attempts) for (const type of types) await printLog(attempt, type, process, lab);
  return 0;
}

export const logs = client({
  summary: 'show what the tasks of an application printed',
  options: ['applicationId', 'appOwner', 'containerId', 'logFiles', 'log_files'],
  usage: `usage: yarn logs -applicationId APPLICATION_ID [OPTIONS]
 -containerId CONTAINER_ID   show one container only
 -log_files NAMES            show only some of stdout, stderr and syslog`,
  run(options, process, lab) {
    const [id] = options.get('applicationId') ?? options.get('containerId') ?? [];
    return id === undefined ? undefined : printLogs(id, options, process, lab);
  },
});
