import type { Enum } from '../../java/library/lang/Enum.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { NamedCounter } from '../mapreduce/Counter.ts';
import { NamedGroup } from '../mapreduce/CounterGroup.ts';
import { AbstractCounters } from '../mapreduce/counters/AbstractCounters.ts';

/** All the counters of a job, in groups. */
export class Counters extends AbstractCounters {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.Counters');
  }

  static readonly Counter = NamedCounter;
  static readonly Group = NamedGroup;

  getCounter(constant: Enum): bigint {
    return this.findCounter(constant).getValue();
  }

  size(): number {
    return this.countCounters();
  }

  makeCompactString(): string {
    const describe = (group: NamedGroup): string[] =>
      [...group].map((counter) => `${group.getDisplayName()}.${counter.getDisplayName()}:${counter.getValue()}`);
    return [...this].flatMap(describe).join(',');
  }
}
