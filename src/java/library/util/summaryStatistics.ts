import { defineClass } from '../../runtime/classes.ts';
import { classOf, nameOfClass } from '../../runtime/objects.ts';
import { Long } from '../lang/Long.ts';
import { MAX_INT, MAX_LONG, MIN_INT, MIN_LONG } from '../lang/narrowing.ts';
import { format } from './format/format.ts';
import { DoubleConsumer, IntConsumer, LongConsumer } from './function/consumers.ts';

export abstract class SummaryStatistics<Value extends number | bigint, Sum extends number | bigint> {
  protected count = 0;

  constructor(
    protected min: Value,
    protected max: Value,
  ) {}

  abstract accept(value: Value): void;
  abstract getSum(): Sum;

  getCount(): bigint {
    return BigInt(this.count);
  }

  getMin(): Value {
    return this.min;
  }

  getMax(): Value {
    return this.max;
  }

  getAverage(): number {
    return this.count === 0 ? 0 : Number(this.getSum()) / this.count;
  }

  toString(): string {
    const name = nameOfClass(classOf(this)).slice('java.util.'.length);
    const value = typeof this.getSum() === 'number' ? '%f' : '%d';
    const layout = `${name}{count=%d, sum=${value}, min=${value}, average=%f, max=${value}}`;
    return format(layout, [this.count, this.getSum(), this.min, this.getAverage(), this.max]);
  }
}

abstract class WholeStatistics<Value extends number | bigint> extends SummaryStatistics<Value, bigint> {
  #sum = 0n;

  accept(value: Value): void {
    this.#include(1, BigInt(value), value, value);
  }

  combine(other: WholeStatistics<Value>): void {
    this.#include(other.count, other.#sum, other.min, other.max);
  }

  getSum(): bigint {
    return this.#sum;
  }

  #include(count: number, sum: bigint, min: Value, max: Value): void {
    this.count += count;
    this.#sum = Long.sum(this.#sum, sum);
    if (min < this.min) this.min = min;
    if (max > this.max) this.max = max;
  }
}

export class IntSummaryStatistics extends WholeStatistics<number> {
  static {
    defineClass(this, 'java.util.IntSummaryStatistics', [IntConsumer]);
  }

  constructor() {
    super(MAX_INT, MIN_INT);
  }
}

export class LongSummaryStatistics extends WholeStatistics<bigint> {
  static {
    defineClass(this, 'java.util.LongSummaryStatistics', [LongConsumer, IntConsumer]);
  }

  constructor() {
    super(MAX_LONG, MIN_LONG);
  }

  override accept(value: bigint | number): void {
    super.accept(BigInt(value));
  }
}

/** Sums by Kahan's method, as every sum and average of a stream of doubles does. */
export class DoubleSummaryStatistics extends SummaryStatistics<number, number> {
  static {
    defineClass(this, 'java.util.DoubleSummaryStatistics', [DoubleConsumer]);
  }

  #sum = 0;
  #excess = 0;
  /** Compensation turns an infinite sum into NaN; this one keeps it. */
  #plainSum = 0;

  constructor() {
    super(Infinity, -Infinity);
  }

  accept(value: number): void {
    this.#include(1, value, value, value);
    this.#add(value);
  }

  combine(other: DoubleSummaryStatistics): void {
    this.#include(other.count, other.#plainSum, other.min, other.max);
    this.#add(other.#sum);
    this.#add(-other.#excess);
  }

  getSum(): number {
    const sum = this.#sum - this.#excess;
    return Number.isNaN(sum) ? this.#plainSum : sum;
  }

  #include(count: number, plainSum: number, min: number, max: number): void {
    this.count += count;
    this.#plainSum += plainSum;
    this.min = Math.min(this.min, min);
    this.max = Math.max(this.max, max);
  }

  #add(value: number): void {
    const corrected = value - this.#excess;
    const sum = this.#sum + corrected;
    this.#excess = sum - this.#sum - corrected;
    this.#sum = sum;
  }
}
