import { STREAMING_MAIN_CLASS } from '../../hadoop/streaming/protocol.ts';
import type { Command } from '../Command.ts';
import { jar } from '../hadoop/hadoop.ts';
import { daemon, lacking, mainClass, script, startingWith } from '../hadoop/script.ts';
import { application } from './application.ts';
import { logs } from './logs.ts';
import { node } from './node.ts';

const JOB_OPTIONS = ['-counter', '-fail-task', '-kill', '-kill-task', '-list', '-list-attempt-ids', '-status'];

const yarn = script('yarn', {
  jar,
  application,
  app: { ...application, summary: undefined },
  logs,
  node,
  resourcemanager: daemon('resourcemanager', 'start the daemon that schedules jobs'),
  nodemanager: daemon('nodemanager', 'start the daemon that runs tasks'),
  ...lacking('applicationattempt', 'cluster', 'container', 'proxyserver', 'queue', 'rmadmin', 'timelineserver', 'top'),
});

const mapred = script('mapred', {
  job: mainClass('org.apache.hadoop.mapreduce.tools.CLI', 'list, inspect and kill jobs', ({ args }, lab) =>
    startingWith(args.at(-1)!, args.length === 1 ? JOB_OPTIONS : lab.yarn.jobs().map(({ id }) => id)),
  ),
  streaming: mainClass(STREAMING_MAIN_CLASS, 'run a job whose mapper and reducer are commands'),
  historyserver: daemon('historyserver', 'start the daemon that remembers finished jobs'),
  ...lacking('archive', 'distcp', 'hsadmin', 'pipes', 'queue', 'sampler'),
});

export const yarnCommands: readonly Command[] = [yarn, mapred];
