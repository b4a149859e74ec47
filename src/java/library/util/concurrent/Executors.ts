import { perProgram } from '../../../../platform/program.ts';
import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';
import type { Runnable } from '../../lang/interfaces.ts';
import { Thread } from '../../lang/Thread.ts';
import { yieldToStarted } from '../../lang/threads.ts';
import { ArrayList } from '../ArrayList.ts';
import type { List } from '../List.ts';
import { RejectedExecutionException } from './exceptions.ts';
import { type Callable, type Future, FutureTask } from './FutureTask.ts';
import { type Timeout, waitUntil } from './waiting.ts';

export abstract class Executor {
  static {
    defineInterface(this, 'java.util.concurrent.Executor', { functional: 'execute' });
  }

  abstract execute(task: Runnable): void;
}

/** Runs tasks. In the lab they run one after another, when the thread that gave them next waits. */
export abstract class ExecutorService extends Executor {
  static {
    defineInterface(this, 'java.util.concurrent.ExecutorService');
  }

  submit<Result>(task: Callable<Result> | Runnable, result?: Result): Future<Result> {
    const future = new FutureTask(task, result);
    this.execute(future);
    return future;
  }

  invokeAll<Result>(tasks: Iterable<Callable<Result>>): List<Future<Result>> {
    const futures = new ArrayList(Array.from(tasks, (task) => this.submit(task)));
    yieldToStarted();
    return futures;
  }
}

const pools = perProgram(() => ({ count: 0 }));

export class ThreadPoolExecutor extends ExecutorService {
  static {
    defineClass(this, 'java.util.concurrent.ThreadPoolExecutor');
  }

  readonly #number = ++pools().count;
  readonly #size: number;
  readonly #waiting = new Set<Runnable>();
  #given = 0;
  #ended = 0;
  #isShutDown = false;

  constructor(size: number, maxSize = size) {
    super();
    if (maxSize <= 0) throw new IllegalArgumentException();
    this.#size = size || maxSize;
  }

  execute(task: Runnable): void {
    if (this.#isShutDown) throw new RejectedExecutionException('The executor has been shut down');
    // The same task may be given twice.
    const entry = { run: (): void => task.run() };
    this.#waiting.add(entry);
    new Thread(
      { run: () => this.#run(entry) },
      `pool-${this.#number}-thread-${(this.#given++ % this.#size) + 1}`,
    ).start();
  }

  shutdown(): void {
    this.#isShutDown = true;
  }

  shutdownNow(): List<Runnable> {
    const unstarted = new ArrayList(this.#waiting);
    this.#waiting.clear();
    this.shutdown();
    return unstarted;
  }

  isShutdown(): boolean {
    return this.#isShutDown;
  }

  isTerminated(): boolean {
    yieldToStarted();
    return this.#isShutDown && this.#ended === this.#given;
  }

  awaitTermination(...timeout: Timeout): boolean {
    return waitUntil(() => this.isTerminated(), timeout);
  }

  #run(entry: Runnable): void {
    try {
      if (this.#waiting.delete(entry)) entry.run();
    } finally {
      this.#ended++;
    }
  }
}

export class Executors {
  static {
    defineClass(this, 'java.util.concurrent.Executors');
  }

  static newFixedThreadPool(size: number): ExecutorService {
    return new ThreadPoolExecutor(size);
  }

  static newSingleThreadExecutor(): ExecutorService {
    return new ThreadPoolExecutor(1);
  }

  static newCachedThreadPool(): ExecutorService {
    return new ThreadPoolExecutor(Infinity);
  }
}
