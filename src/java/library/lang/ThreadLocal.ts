import { perProgram } from '../../../platform/program.ts';
import { defineClass } from '../../runtime/classes.ts';
import type { Supplies } from '../util/function/shapes.ts';
import { Thread } from './Thread.ts';

/** A variable of which each thread has its own copy. */
export class ThreadLocal<Value> {
  static {
    defineClass(this, 'java.lang.ThreadLocal');
  }

  readonly #values = perProgram(() => new Map<Thread, Value | null>());

  static withInitial<Value>(supplier: Supplies<Value>): ThreadLocal<Value> {
    const local = new ThreadLocal<Value>();
    local.initialValue = () => supplier.get();
    return local;
  }

  get(): Value | null {
    const thread = Thread.currentThread();
    if (!this.#values().has(thread)) this.#values().set(thread, this.initialValue());
    return this.#values().get(thread) ?? null;
  }

  set(value: Value | null): void {
    this.#values().set(Thread.currentThread(), value);
  }

  remove(): void {
    this.#values().delete(Thread.currentThread());
  }

  protected initialValue(): Value | null {
    return null;
  }
}
