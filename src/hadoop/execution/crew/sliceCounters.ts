import { type AbstractCounters, valuesOf } from '../../mapreduce/counters/AbstractCounters.ts';
import { FILE_SYSTEM_COUNTERS, INPUT_COUNTERS, sumCounters } from '../counterValues.ts';
import type { CounterValue } from '../protocol.ts';

/** Returns a function that tells what has been counted since. Bytes read are left out: they belong to no slice. */
export function watchCounters(counters: AbstractCounters): () => CounterValue[] {
  const read = (): CounterValue[] =>
    valuesOf(counters).filter(([group]) => group !== FILE_SYSTEM_COUNTERS && group !== INPUT_COUNTERS);
  const earlier = read().map(([group, name, value]) => [group, name, String(-BigInt(value))] as const);
  return () => sumCounters([...earlier, ...read()]);
}

export function addCounters(counters: AbstractCounters, values: readonly CounterValue[], sign: 1n | -1n): void {
  for (const [group, name, value] of values) counters.findCounter(group, name).increment(sign * BigInt(value));
}
