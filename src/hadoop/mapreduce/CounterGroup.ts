import { JavaIterable } from '../../java/library/lang/JavaIterable.ts';
import { iteratorOver, type JavaIterator } from '../../java/library/util/JavaIterator.ts';
import { defineClass, defineInterface } from '../../java/runtime/classes.ts';
import { type Counter, NamedCounter } from './Counter.ts';
import { byLabel, type Label, labelOfCounter, labelOfGroup } from './counters/labels.ts';

const LONGEST_NAME = 63;

/** The counters that share a heading. */
export abstract class CounterGroup extends JavaIterable<Counter> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.CounterGroup');
  }

  abstract getName(): string;
  abstract getDisplayName(): string;
  /** Creates the counter if the group lacks it. */
  abstract findCounter(name: string): Counter;
  abstract size(): number;
}

/** Serves both APIs, under the old one's name. */
export class NamedGroup extends CounterGroup {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.Counters$Group');
  }

  readonly label: Label;
  readonly #name: string;
  readonly #counters = new Map<string, NamedCounter>();
  readonly #admit: () => void;
  #displayName: string;

  /** @param admit Called before a counter is added. */
  constructor(name: string, admit: () => void) {
    super();
    this.label = labelOfGroup(name);
    this.#name = name;
    this.#displayName = this.label.text;
    this.#admit = admit;
  }

  getName(): string {
    return this.#name;
  }

  getDisplayName(): string {
    return this.#displayName;
  }

  setDisplayName(displayName: string): void {
    this.#displayName = displayName;
  }

  findCounter(name: string, displayName?: string): NamedCounter;
  findCounter(name: string, create: boolean): NamedCounter | null;
  findCounter(name: string, option?: string | boolean): NamedCounter | null {
    const kept = name.length > LONGEST_NAME + 1 ? name.slice(0, LONGEST_NAME) : name;
    let counter = this.#counters.get(kept);
    if (counter || option === false) return counter ?? null;
    this.#admit();
    this.#counters.set(kept, (counter = new NamedCounter(kept, labelOfCounter(this.#name, kept))));
    if (typeof option === 'string') counter.setDisplayName(option);
    return counter;
  }

  addCounter(name: string, displayName: string, value: bigint | number): NamedCounter {
    const counter = this.findCounter(name, displayName);
    counter.setValue(value);
    return counter;
  }

  getCounterForName(name: string): NamedCounter {
    return this.findCounter(name);
  }

  getCounter(name: string): bigint {
    return this.#counters.get(name)?.getValue() ?? 0n;
  }

  size(): number {
    return this.#counters.size;
  }

  incrAllCounters(other: CounterGroup): void {
    for (const counter of other) this.findCounter(counter.getName()).increment(counter.getValue());
  }

  iterator(): JavaIterator<Counter> {
    return iteratorOver([...this.#counters.values()].sort(byLabel));
  }
}
