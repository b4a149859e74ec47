import { TaskCounter } from '../../mapreduce/counters/builtIn.ts';
import type { RecordSink } from '../../mapreduce/task/recordContexts.ts';
import { logOf } from '../../util/log.ts';
import { mapApiOf } from '../apis.ts';
import type { Partition, Split } from '../protocol.ts';
import { sizeOfField } from '../shuffle/runFormat.ts';
import { unpackSplit } from '../splits.ts';
import { MapOutput } from './MapOutput.ts';
import type { Task } from './Task.ts';
import { TrackedInput, TrackedOutput } from './tracking.ts';

/** Returns the output for each reducer. A job without reducers writes straight to its output format. */
export function runMap(task: Task, packed: Split): Partition[] {
  const { conf, reporter } = task;
  const split = (reporter.split = unpackSplit(packed, conf));
  reporter.getCounter(TaskCounter.SPLIT_RAW_BYTES).setValue(sizeOfField(packed.className.length) + packed.bytes.length);
  logOf('org.apache.hadoop.mapred.MapTask').info(`Processing split: ${packed.label}`);
  const mapInto = (sink: RecordSink): void =>
    mapApiOf(conf).map(task, split, (input) => new TrackedInput(task, input), sink);

  if (conf.getNumReduceTasks() === 0) {
    const output = new TrackedOutput(task, TaskCounter.MAP_OUTPUT_RECORDS);
    mapInto(output);
    output.close();
    return [];
  }
  const output = new MapOutput(task);
  mapInto(output.collector);
  return output.close();
}
