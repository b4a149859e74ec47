import { perProgram } from '../../../platform/program.ts';
import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { standardStreams } from '../io/standardStreams.ts';
import { ClassLoader } from './ClassLoader.ts';
import { Enum } from './Enum.ts';
import { IllegalArgumentException, IllegalThreadStateException, InterruptedException } from './exceptions.ts';
import { Runnable } from './interfaces.ts';
import { StackTraceElement } from './StackTraceElement.ts';
import {
  awaitOthers,
  currentTurn,
  enqueue,
  giveTurn,
  hasMainEnded,
  sleep,
  type Turn,
  yieldToStarted,
} from './threads.ts';
import { describeThrown, Throwable } from './Throwable.ts';
import { toThrowable } from './thrown.ts';

export abstract class UncaughtExceptionHandler {
  static {
    defineInterface(this, 'java.lang.Thread$UncaughtExceptionHandler', { functional: 'uncaughtException' });
  }

  abstract uncaughtException(thread: Thread, exception: Throwable): void;
}

export class ThreadState extends Enum {
  static {
    defineClass(this, 'java.lang.Thread$State');
  }

  static readonly NEW = new ThreadState('NEW');
  static readonly RUNNABLE = new ThreadState('RUNNABLE');
  static readonly BLOCKED = new ThreadState('BLOCKED');
  static readonly WAITING = new ThreadState('WAITING');
  static readonly TIMED_WAITING = new ThreadState('TIMED_WAITING');
  static readonly TERMINATED = new ThreadState('TERMINATED');
}

/** In the lab, all that a group does is hear of its threads' uncaught exceptions. */
export class ThreadGroup extends UncaughtExceptionHandler {
  static {
    defineClass(this, 'java.lang.ThreadGroup');
  }

  readonly #name: string;

  constructor(...args: [name: string] | [parent: ThreadGroup, name: string]) {
    super();
    this.#name = args.at(-1) as string;
  }

  getName(): string {
    return this.#name;
  }

  uncaughtException(thread: Thread, exception: Throwable): void {
    reportByDefault(thread, exception);
  }
}

interface Registry {
  unnamed: number;
  made: number;
  main?: Thread;
  defaultHandler?: UncaughtExceptionHandler | null;
}

const registry = perProgram((): Registry => ({ unnamed: 0, made: 0 }));
const threadsByTurn = new WeakMap<Turn, Thread>();

/** Work that runs beside other work. In the lab it runs, to its end, when its starter next sleeps or joins. */
export class Thread extends Runnable {
  static {
    defineClass(this, 'java.lang.Thread');
  }

  static readonly State = ThreadState;
  static readonly UncaughtExceptionHandler = UncaughtExceptionHandler;
  static readonly MIN_PRIORITY = 1;
  static readonly NORM_PRIORITY = 5;
  static readonly MAX_PRIORITY = 10;

  readonly #target: Pick<Runnable, 'run'> | undefined;
  readonly #id = BigInt(++registry().made);
  #name: string;
  #state = ThreadState.NEW;
  #turn: Turn | undefined;
  #priority = Thread.NORM_PRIORITY;
  #isDaemon = false;
  #isInterrupted = false;
  #loader = ClassLoader.getSystemClassLoader();
  #handler: UncaughtExceptionHandler | null;

  /** Takes a target, a name or both. A group may come before them; a stack size after them is ignored. */
  constructor(...args: (ThreadGroup | Pick<Runnable, 'run'> | string | bigint | null)[]) {
    super();
    const last = args.findLast((arg) => typeof arg === 'object');
    this.#target = last instanceof ThreadGroup ? undefined : (last ?? undefined);
    this.#handler = args.find((arg) => arg instanceof ThreadGroup) ?? null;
    this.#name = args.find((arg) => typeof arg === 'string') ?? `Thread-${registry().unnamed++}`;
  }

  static currentThread(): Thread {
    const turn = currentTurn();
    const started = turn && threadsByTurn.get(turn);
    if (started) return started;
    const main = (registry().main ??= new Thread('main'));
    main.#state = ThreadState.RUNNABLE;
    return main;
  }

  static sleep(milliseconds: bigint | number): void {
    if (milliseconds < 0) throw new IllegalArgumentException('timeout value is negative');
    if (Thread.interrupted()) throw new InterruptedException('sleep interrupted');
    sleep(Number(milliseconds));
  }

  static readonly yield = yieldToStarted;
  static readonly onSpinWait = yieldToStarted;

  static interrupted(): boolean {
    const thread = Thread.currentThread();
    const wasInterrupted = thread.#isInterrupted;
    thread.#isInterrupted = false;
    return wasInterrupted;
  }

  static dumpStack(): void {
    new Throwable('Stack trace').printStackTrace();
  }

  static getDefaultUncaughtExceptionHandler(): UncaughtExceptionHandler | null {
    return registry().defaultHandler ?? null;
  }

  static setDefaultUncaughtExceptionHandler(handler: UncaughtExceptionHandler | null): void {
    registry().defaultHandler = handler;
  }

  start(): void {
    if (this.#state !== ThreadState.NEW) throw new IllegalThreadStateException();
    this.#state = ThreadState.RUNNABLE;
    this.#turn = { isDaemon: this.#isDaemon, run: () => this.#live() };
    threadsByTurn.set(this.#turn, this);
    enqueue(this.#turn);
  }

  run(): void {
    this.#target?.run();
  }

  join(milliseconds: bigint | number = 0): void {
    yieldToStarted();
    if (this.#turn) giveTurn(this.#turn);
    if (milliseconds > 0 && this.isAlive()) return sleep(Number(milliseconds));
    while (this.isAlive()) awaitOthers();
  }

  /** Code that polls this would otherwise never let the thread run. */
  isAlive(): boolean {
    const wasAlive = this.getState() === ThreadState.RUNNABLE;
    if (this.#turn) giveTurn(this.#turn);
    return wasAlive;
  }

  getState(): ThreadState {
    return this === registry().main && hasMainEnded() ? ThreadState.TERMINATED : this.#state;
  }

  interrupt(): void {
    this.#isInterrupted = true;
  }

  isInterrupted(): boolean {
    return this.#isInterrupted;
  }

  getId(): bigint {
    return this.#id;
  }

  getName(): string {
    return this.#name;
  }

  setName(name: string): void {
    this.#name = name;
  }

  getPriority(): number {
    return this.#priority;
  }

  setPriority(priority: number): void {
    if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) throw new IllegalArgumentException();
    this.#priority = priority;
  }

  isDaemon(): boolean {
    return this.#isDaemon;
  }

  setDaemon(isDaemon: boolean): void {
    if (this.#state === ThreadState.RUNNABLE) throw new IllegalThreadStateException();
    this.#isDaemon = isDaemon;
  }

  getContextClassLoader(): ClassLoader {
    return this.#loader;
  }

  setContextClassLoader(loader: ClassLoader): void {
    this.#loader = loader;
  }

  getUncaughtExceptionHandler(): UncaughtExceptionHandler | null {
    return this.#handler;
  }

  setUncaughtExceptionHandler(handler: UncaughtExceptionHandler | null): void {
    this.#handler = handler;
  }

  getStackTrace(): StackTraceElement[] {
    if (this !== Thread.currentThread()) return [];
    const own = new StackTraceElement('java.lang.Thread', 'getStackTrace', 'Thread.java', -1);
    return [own, ...new Throwable().getStackTrace()];
  }

  override toString(): string {
    return `Thread[${this.#name},${this.#priority},${this.#state === ThreadState.TERMINATED ? '' : 'main'}]`;
  }

  #live(): void {
    try {
      this.run();
    } catch (error) {
      reportUncaught(toThrowable(error));
    } finally {
      this.#state = ThreadState.TERMINATED;
    }
  }
}

/** What happens to an exception that leaves the current thread. */
export function reportUncaught(thrown: unknown): void {
  const thread = Thread.currentThread();
  const handler = thread.getUncaughtExceptionHandler();
  if (handler) handler.uncaughtException(thread, toThrowable(thrown));
  else reportByDefault(thread, thrown);
}

function reportByDefault(thread: Thread, thrown: unknown): void {
  const handler = registry().defaultHandler;
  if (handler) handler.uncaughtException(thread, toThrowable(thrown));
  else standardStreams().err.print(`Exception in thread "${thread.getName()}" ${describeThrown(thrown)}`);
}
