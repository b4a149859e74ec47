import { defineClass } from '../../../../runtime/classes.ts';
import { stringOf } from '../../../../runtime/objects.ts';
import { methodOf } from '../../function/methodOf.ts';

/** A variable that lambdas and inner classes can change. With one thread at a time, every step is atomic. */
export abstract class Atomic<Value> {
  #value: Value;

  /** `operation` names the method of the operators that the class takes. */
  constructor(
    value: Value,
    private readonly operation = 'apply',
  ) {
    this.#value = value;
  }

  get(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
  }

  lazySet(value: Value): void {
    this.set(value);
  }

  getAndSet(value: Value): Value {
    const previous = this.#value;
    this.#value = value;
    return previous;
  }

  compareAndSet(expected: Value, value: Value): boolean {
    return this.compareAndExchange(expected, value) === expected;
  }

  compareAndExchange(expected: Value, value: Value): Value {
    return this.#value === expected ? this.getAndSet(value) : this.#value;
  }

  getAndUpdate(operator: object): Value {
    return this.getAndSet(methodOf<Value>(operator, this.operation)(this.#value));
  }

  updateAndGet(operator: object): Value {
    this.getAndUpdate(operator);
    return this.#value;
  }

  getAndAccumulate(operand: Value, operator: object): Value {
    return this.getAndSet(methodOf<Value>(operator, this.operation)(this.#value, operand));
  }

  accumulateAndGet(operand: Value, operator: object): Value {
    this.getAndAccumulate(operand, operator);
    return this.#value;
  }

  toString(): string {
    return stringOf(this.#value);
  }
}

export class AtomicReference<Value> extends Atomic<Value | null> {
  static {
    defineClass(this, 'java.util.concurrent.atomic.AtomicReference');
  }

  constructor(value: Value | null = null) {
    super(value);
  }
}

export class AtomicBoolean extends Atomic<boolean> {
  static {
    defineClass(this, 'java.util.concurrent.atomic.AtomicBoolean');
  }

  constructor(value = false) {
    super(value);
  }
}
