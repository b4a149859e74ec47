import type { Class } from '../../java/runtime/classes.ts';
import type { WritableComparable } from './WritableComparable.ts';
import { compareRaw, WritableComparator } from './WritableComparator.ts';

/** Orders keys that are one number by reading it straight from the bytes. */
export abstract class NumberComparator<Value> extends WritableComparator {
  readonly #valueAt: (bytes: Uint8Array, start: number) => Value;
  readonly #order: (left: Value, right: Value) => number;

  constructor(
    keyClass: Class<WritableComparable>,
    valueAt: (bytes: Uint8Array, start: number) => Value,
    order: (left: Value, right: Value) => number,
  ) {
    super(keyClass);
    this.#valueAt = valueAt;
    this.#order = order;
  }

  override [compareRaw](
    left: Uint8Array,
    leftStart: number,
    _length: number,
    right: Uint8Array,
    rightStart: number,
  ): number {
    return this.#order(this.#valueAt(left, leftStart), this.#valueAt(right, rightStart));
  }
}
