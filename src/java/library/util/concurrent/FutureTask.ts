import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { Runnable } from '../../lang/interfaces.ts';
import { yieldToStarted } from '../../lang/threads.ts';
import type { Throwable } from '../../lang/Throwable.ts';
import { toThrowable } from '../../lang/thrown.ts';
import { CancellationException, ExecutionException, TimeoutException } from './exceptions.ts';
import { type Timeout, waitUntil } from './waiting.ts';

export abstract class Callable<Result> {
  static {
    defineInterface(this, 'java.util.concurrent.Callable', { functional: 'call' });
  }

  abstract call(): Result;
}

export abstract class Future<Result> {
  static {
    defineInterface(this, 'java.util.concurrent.Future');
  }

  abstract get(...timeout: Timeout): Result;
}

/** Work, and later its result. */
export class FutureTask<Result> extends Future<Result> {
  static {
    defineClass(this, 'java.util.concurrent.FutureTask', [Runnable]);
  }

  readonly #work: () => Result;
  #state: 'new' | 'running' | 'done' | 'cancelled' = 'new';
  #result: Result;
  #failure: Throwable | undefined;

  constructor(task: Callable<Result> | Runnable, result: Result = null as Result) {
    super();
    this.#result = result;
    this.#work = () => {
      if ('call' in task) return task.call();
      task.run();
      return result;
    };
  }

  run(): void {
    if (this.#state !== 'new') return;
    this.#state = 'running';
    try {
      this.#result = this.#work();
    } catch (error) {
      this.#failure = toThrowable(error);
    }
    this.#state = 'done';
  }

  get(...timeout: Timeout): Result {
    if (!waitUntil(() => this.#hasEnded, timeout)) throw new TimeoutException();
    if (this.isCancelled()) throw new CancellationException();
    if (this.#failure) throw new ExecutionException(this.#failure);
    return this.#result;
  }

  /** Code that polls this would otherwise never let the work run. */
  isDone(): boolean {
    if (!this.#hasEnded) yieldToStarted();
    return this.#hasEnded;
  }

  cancel(): boolean {
    if (this.#state !== 'new') return false;
    this.#state = 'cancelled';
    return true;
  }

  isCancelled(): boolean {
    return this.#state === 'cancelled';
  }

  get #hasEnded(): boolean {
    return this.#state === 'done' || this.isCancelled();
  }
}
