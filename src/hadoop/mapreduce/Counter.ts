import { defineClass, defineInterface } from '../../java/runtime/classes.ts';
import type { Label } from './counters/labels.ts';

/** A number that tasks add to, and that Hadoop totals over the whole job. */
export abstract class Counter {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.Counter');
  }

  abstract getName(): string;
  abstract getDisplayName(): string;
  abstract setDisplayName(displayName: string): void;
  /** In a task, that task's share alone. */
  abstract getValue(): bigint;
  abstract setValue(value: bigint | number): void;
  /** Adds to the counter. */
  abstract increment(amount: bigint | number): void;

  getUnderlyingCounter(): Counter {
    return this;
  }
}

/** Serves both APIs, under the old one's name. */
export class NamedCounter extends Counter {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.Counters$Counter');
  }

  /** The task runner adds here, which is much faster than adding to a `bigint`. */
  tally = 0;
  /** Whether the job's own code has looked at the value. */
  wasRead = false;
  readonly #name: string;
  #displayName: string;
  #value = 0n;

  constructor(
    name: string,
    readonly label: Label,
  ) {
    super();
    this.#name = name;
    this.#displayName = label.text;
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

  get total(): bigint {
    return BigInt.asIntN(64, this.#value + BigInt(this.tally));
  }

  getValue(): bigint {
    this.wasRead = true;
    return this.total;
  }

  getCounter(): bigint {
    return this.getValue();
  }

  setValue(value: bigint | number): void {
    this.increment(BigInt(value) - this.getValue());
  }

  increment(amount: bigint | number): void {
    if (amount === 1n || amount === 1) this.tally++;
    else this.#value += BigInt(amount);
  }
}
