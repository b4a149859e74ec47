import { nameOfClass } from '../../../java/runtime/objects.ts';
import { TaskCounter } from '../../mapreduce/counters/builtIn.ts';
import { reduceApiOf } from '../apis.ts';
import type { Partition } from '../protocol.ts';
import { Merger, narrow } from '../shuffle/Merger.ts';
import { orderOf } from '../shuffle/orderOf.ts';
import { SortedInput } from './SortedInput.ts';
import type { Task } from './Task.ts';
import { TrackedOutput } from './TrackedOutput.ts';

const SHUFFLE_ERRORS = ['BAD_ID', 'CONNECTION', 'IO_ERROR', 'WRONG_LENGTH', 'WRONG_MAP', 'WRONG_REDUCE'];

/** @param inputs What each map task made for this reducer. */
export function runReduce(task: Task, inputs: readonly Partition[]): void {
  const { conf, reporter } = task;
  countShuffle(task, inputs);
  const order = orderOf(conf.getOutputKeyComparator(), nameOfClass(conf.getMapOutputKeyClass()));
  const runs = inputs.flatMap((input) => input.runs);
  const merger = new Merger(narrow(runs, order), order);
  // As in Hadoop, copying and merging are the first two thirds.
  reporter.measure = () => (2 + merger.progress) / 3;

  const records = reporter.getCounter(TaskCounter.REDUCE_INPUT_RECORDS);
  const groups = reporter.getCounter(TaskCounter.REDUCE_INPUT_GROUPS);
  const input = new SortedInput(task, merger, conf.getOutputValueGroupingComparator(), { records, groups });
  const output = new TrackedOutput(task, TaskCounter.REDUCE_OUTPUT_RECORDS);
  reduceApiOf(conf).reduce(task, input, output);
  output.close();
  reporter.getCounter(TaskCounter.SPILLED_RECORDS).setValue(records.getValue());
}

function countShuffle({ reporter }: Task, inputs: readonly Partition[]): void {
  const bytes = inputs.reduce((sum, { materialisedBytes }) => sum + materialisedBytes, 0);
  reporter.getCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).setValue(bytes);
  reporter.getCounter(TaskCounter.SHUFFLED_MAPS).setValue(inputs.length);
  reporter.getCounter(TaskCounter.MERGED_MAP_OUTPUTS).setValue(inputs.length);
  for (const zero of [
    TaskCounter.COMBINE_INPUT_RECORDS,
    TaskCounter.COMBINE_OUTPUT_RECORDS,
    TaskCounter.FAILED_SHUFFLE,
  ]) {
    reporter.getCounter(zero);
  }
  for (const name of SHUFFLE_ERRORS) reporter.getCounter('Shuffle Errors', name);
}
