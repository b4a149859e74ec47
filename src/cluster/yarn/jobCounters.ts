import { JOB_COUNTERS, sumCounters } from '../../hadoop/execution/counterValues.ts';
import type { CounterValue } from '../../hadoop/execution/protocol.ts';
import type { Task } from './Task.ts';

const CONTAINER_MEGABYTES = 1024;

function* accountFor(task: Task, jobHasFailed: boolean): Generator<readonly [string, number]> {
  const plural = task.kind === 'map' ? 'MAPS' : 'REDUCES';
  if (jobHasFailed && task.attempts.length === 0) yield [`NUM_KILLED_${plural}`, 1];
  for (const { state, elapsed, container } of task.attempts) {
    yield [`TOTAL_LAUNCHED_${plural}`, 1];
    if (state === 'FAILED' || state === 'KILLED') yield [`NUM_${state}_${plural}`, 1];
    if (task.kind === 'map') yield [`${container.locality}_MAPS`, 1];
    for (const unit of ['SLOTS_MILLIS', 'MILLIS', 'VCORES_MILLIS']) yield [`${unit}_${plural}`, elapsed];
    yield [`MB_MILLIS_${plural}`, elapsed * CONTAINER_MEGABYTES];
  }
}

/** The scheduler's own counters, plus those of one attempt of each task: work that failed is not counted. */
export function countersOf(tasks: readonly Task[], jobHasFailed: boolean): CounterValue[] {
  return sumCounters(
    tasks.flatMap((task) => [
      ...[...accountFor(task, jobHasFailed)].map(
        ([name, value]) => [JOB_COUNTERS, name, String(Math.round(value))] as const,
      ),
      ...((task.winner ?? task.active[0])?.progress.counters ?? []),
    ]),
  );
}
