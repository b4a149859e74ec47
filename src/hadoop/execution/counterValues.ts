import type { CounterValue } from './protocol.ts';

export const TASK_COUNTERS = 'org.apache.hadoop.mapreduce.TaskCounter';
export const JOB_COUNTERS = 'org.apache.hadoop.mapreduce.JobCounter';
export const FILE_SYSTEM_COUNTERS = 'org.apache.hadoop.mapreduce.FileSystemCounter';
export const INPUT_COUNTERS = 'org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter';
export const OUTPUT_COUNTERS = 'org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter';

/** Adds up the values that have the same group and name. */
export function sumCounters(values: Iterable<CounterValue>): CounterValue[] {
  const groups = new Map<string, Map<string, bigint>>();
  for (const [group, name, value] of values) {
    const sums = groups.get(group) ?? new Map<string, bigint>();
    groups.set(group, sums.set(name, BigInt.asIntN(64, (sums.get(name) ?? 0n) + BigInt(value))));
  }
  return [...groups].flatMap(([group, sums]) => [...sums].map(([name, sum]) => [group, name, String(sum)] as const));
}
