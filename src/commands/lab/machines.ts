// What can happen to the cluster's machines.
import { DAEMON_CLASSES, type DaemonKind, type DaemonName } from '../../cluster/daemons/Daemons.ts';
import { StartFailure } from '../../cluster/daemons/StartFailure.ts';
import { describeDuration } from '../../platform/durations.ts';
import type { Lab } from '../Lab.ts';
import type { Call } from '../unix/toolkit/Call.ts';
import { curly, Failure } from '../unix/toolkit/failures.ts';
import type { Control } from './Control.ts';

const MOST_DATA_NODES = 32;

export const dataNodeNames = ({ daemons }: Lab): DaemonName[] => daemons.hdfs.dataNodes().map(({ name }) => name);

const daemonNames = (lab: Lab): DaemonName[] => [
  ...dataNodeNames(lab),
  ...(Object.keys(DAEMON_CLASSES) as DaemonKind[]).filter((kind) => kind !== 'datanode'),
];

export function oneOf<Name extends string>(names: readonly Name[], typed: string): Name {
  const found = names.find((name) => name === typed);
  if (!found) throw new Failure(`${curly(typed)} is not one of ${names.join(', ')}`);
  return found;
}

const namedDaemons = (call: Call): DaemonName[] =>
  call.expectOperands(1, Infinity, 'node').map((typed) => oneOf(daemonNames(call.lab), typed));

/** Unlike Hadoop's own scripts, the lab says at once why a daemon did not start. */
async function starting<Result>({ process }: Call, start: Promise<Result>): Promise<Result> {
  try {
    return await start;
  } catch (error) {
    if (!(error instanceof StartFailure)) throw error;
    process.note(error.note);
    throw new Failure(error.message);
  }
}

export const kill: Control = {
  name: 'kill',
  usage: 'NODE...',
  summary: 'Stop a DataNode or another daemon without warning.',
  candidates: (_, lab) => daemonNames(lab).filter((name) => lab.daemons.isRunning(name)),
  run(call) {
    const { daemons } = call.lab;
    for (const name of namedDaemons(call)) {
      const wasRunning = daemons.isRunning(name);
      daemons.stop(name);
      call.say(wasRunning ? `Killed ${name}.` : `${name} is not running.`);
    }
    if (!daemons.hdfs.dataNodes().some(({ row }) => row.state === 'silent')) return;
    const { deadAfter } = daemons.hdfs.nameNode.settings;
    call.say(`The NameNode counts a DataNode as dead after ${describeDuration(deadAfter)} without a heartbeat.`);
    call.say(`To skip ahead: lab wait ${Math.floor(deadAfter / 60_000) + 1}m`);
  },
};

export const revive: Control = {
  name: 'revive',
  usage: 'NODE...',
  summary: 'Start it again, with the replicas that it had.',
  candidates: (_, lab) => daemonNames(lab).filter((name) => !lab.daemons.isRunning(name)),
  async run(call) {
    const { daemons } = call.lab;
    for (const name of namedDaemons(call)) {
      const wasRunning = daemons.isRunning(name);
      await starting(call, daemons.start(name, daemons.hdfs.nameNode.settings.superuser));
      call.say(wasRunning ? `${name} is already running.` : `Revived ${name}.`);
    }
  },
};

export const addNode: Control = {
  name: 'add-node',
  usage: '[--rack NAME]',
  summary: 'Add an empty DataNode to the cluster.',
  options: { '--rack=NAME': 'put it in this rack, which may be new, instead of /default-rack' },
  candidates: ({ args }, { daemons }) =>
    args.at(-2) === '--rack' ? [...new Set(daemons.hdfs.dataNodes().map(({ rack }) => rack))] : ['--rack'],
  async run(call) {
    call.expectOperands(0, 0);
    const rack = call.options.value('--rack')?.replace(/^\/?/, '/');
    if (rack !== undefined && !/^\/[\w.-]+$/.test(rack)) {
      throw new Failure(`invalid rack ${curly(rack)}: use letters, digits, dots and hyphens, as in /rack2`);
    }
    if (dataNodeNames(call.lab).length >= MOST_DATA_NODES) {
      throw new Failure(`the lab has room for ${MOST_DATA_NODES} DataNodes`);
    }
    const node = await starting(call, call.lab.daemons.addDataNode(rack));
    call.say(`Added ${node.name} (${node.address}) to ${node.rack}.`);
  },
};
