import type { Enum } from '../../../java/library/lang/Enum.ts';
import { RuntimeException } from '../../../java/library/lang/exceptions.ts';
import { JavaIterable } from '../../../java/library/lang/JavaIterable.ts';
import { ArrayList } from '../../../java/library/util/ArrayList.ts';
import { iteratorOver, type JavaIterator } from '../../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { nameOfClass } from '../../../java/runtime/objects.ts';
import { FILE_SYSTEM_COUNTERS, JOB_COUNTERS, TASK_COUNTERS } from '../../execution/counterValues.ts';
import type { CounterValue } from '../../execution/protocol.ts';
import type { NamedCounter } from '../Counter.ts';
import { NamedGroup } from '../CounterGroup.ts';
import type { FileSystemCounter } from './builtIn.ts';
import { byLabel, isFrameworkGroup } from './labels.ts';

const RENAMED_GROUPS = new Map([
  ['org.apache.hadoop.mapred.Task$Counter', TASK_COUNTERS],
  ['org.apache.hadoop.mapred.JobInProgress$Counter', JOB_COUNTERS],
  ['FileSystemCounters', FILE_SYSTEM_COUNTERS],
]);

export type CounterName = [constant: Enum] | [group: string, name: string | FileSystemCounter];

export class LimitExceededException extends RuntimeException {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.counters.LimitExceededException');
  }
}

export abstract class AbstractCounters extends JavaIterable<NamedGroup> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.counters.AbstractCounters');
  }

  readonly #groups = new Map<string, NamedGroup>();
  readonly #byConstant = new Map<Enum, NamedCounter>();
  readonly #limit: number;
  #count = 0;

  /** @param limit How many counters the job's own code may make. */
  constructor(values: readonly CounterValue[] = [], limit = Infinity) {
    super();
    this.#limit = limit;
    for (const [group, name, value] of values) this.findCounter(group, name).setValue(BigInt(value));
  }

  /** The counter for an enum constant, or for a group and a name. One that was never used is 0. */
  findCounter(...name: CounterName): NamedCounter;
  findCounter(first: Enum | string, second?: string | FileSystemCounter): NamedCounter {
    if (typeof second === 'string') return this.getGroup(first as string).findCounter(second);
    if (typeof first === 'string')
      return this.findCounter(FILE_SYSTEM_COUNTERS, `${first.toUpperCase()}_${second!.name()}`);
    let counter = this.#byConstant.get(first);
    if (!counter) {
      counter = this.findCounter(nameOfClass(first.getDeclaringClass()), first.name());
      this.#byConstant.set(first, counter);
    }
    return counter;
  }

  getGroup(name: string): NamedGroup {
    return this.#groups.get(name) ?? this.#renamedGroup(name) ?? this.#addGroup(name);
  }

  getGroupNames(): ArrayList<string> {
    return new ArrayList([...this].map((group) => group.getName()));
  }

  iterator(): JavaIterator<NamedGroup> {
    return iteratorOver([...this.#groups.values()].sort(byLabel));
  }

  countCounters(): number {
    return [...this].reduce((count, group) => count + group.size(), 0);
  }

  incrAllCounters(other: AbstractCounters): void {
    for (const group of other) this.getGroup(group.getName()).incrAllCounters(group);
  }

  override toString(): string {
    const lines = [...this].flatMap((group) => [
      `\t${group.getDisplayName()}`,
      ...[...group].map((counter) => `\t\t${counter.getDisplayName()}=${counter.getValue()}`),
    ]);
    return [`Counters: ${this.countCounters()}`, ...lines].join('\n');
  }

  protected noteRenamed(_group: string, _current: string): void {}

  #renamedGroup(name: string): NamedGroup | undefined {
    const current = RENAMED_GROUPS.get(name);
    if (current === undefined) return undefined;
    this.noteRenamed(name, current);
    return this.getGroup(current);
  }

  #addGroup(name: string): NamedGroup {
    const group = new NamedGroup(name, () => {
      if (isFrameworkGroup(name) || ++this.#count <= this.#limit) return;
      throw new LimitExceededException(`Too many counters: ${this.#count} max=${this.#limit}`);
    });
    this.#groups.set(name, group);
    return group;
  }
}

export function valuesOf(counters: AbstractCounters): CounterValue[] {
  return [...counters].flatMap((group) =>
    [...group].map((counter) => [group.getName(), counter.getName(), String((counter as NamedCounter).total)] as const),
  );
}
