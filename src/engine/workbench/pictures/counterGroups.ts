import type { CounterValue } from '../../../hadoop/execution/protocol.ts';
import { byLabel, labelOfCounter, labelOfGroup } from '../../../hadoop/mapreduce/counters/labels.ts';

export interface CounterGroup {
  readonly label: string;
  readonly counters: readonly { readonly label: string; readonly value: bigint }[];
}

/** With the labels and in the order that the job prints. */
export function counterGroups(values: readonly CounterValue[]): CounterGroup[] {
  const countersOf = (wanted: string): CounterGroup['counters'] =>
    values
      .filter(([group]) => group === wanted)
      .map(([group, name, value]) => ({ label: labelOfCounter(group, name), value }))
      .sort(byLabel)
      .map(({ label, value }) => ({ label: label.text, value: BigInt(value) }));
  return Array.from(new Set(values.map(([group]) => group)), (group) => ({ group, label: labelOfGroup(group) }))
    .sort(byLabel)
    .map(({ group, label }) => ({ label: label.text, counters: countersOf(group) }));
}
