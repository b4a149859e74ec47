import { currentTime, system } from '../../../platform/program.ts';
import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException, IllegalStateException } from '../lang/exceptions.ts';
import { Runnable } from '../lang/interfaces.ts';
import { Thread } from '../lang/Thread.ts';
import type { JavaDate } from './dates/JavaDate.ts';

/** How long a task that is not yet due may keep the other threads waiting, in milliseconds. */
const LONGEST_PAUSE = 10;

/** The tasks that will run again. */
const pending = new WeakSet<TimerTask>();

export abstract class TimerTask extends Runnable {
  static {
    defineClass(this, 'java.util.TimerTask');
  }

  cancel(): boolean {
    return pending.delete(this);
  }
}

/** Runs tasks later. In the lab a task that is due runs when the program waits for another thread, or after `main`. */
export class Timer {
  static {
    defineClass(this, 'java.util.Timer');
  }

  readonly #isDaemon: boolean;
  #isCancelled = false;

  constructor(...nameAndDaemon: (string | boolean)[]) {
    this.#isDaemon = nameAndDaemon.includes(true);
  }

  schedule(task: TimerTask, when: bigint | JavaDate, period?: bigint): void {
    if (this.#isCancelled) throw new IllegalStateException('Timer already cancelled.');
    if (typeof when === 'bigint' && when < 0n) throw new IllegalArgumentException('Negative delay.');
    if (period !== undefined && period <= 0n) throw new IllegalArgumentException('Non-positive period.');
    pending.add(task);
    this.#watch(task, typeof when === 'bigint' ? currentTime() + Number(when) : when.millis, Number(period ?? 0));
  }

  scheduleAtFixedRate(task: TimerTask, when: bigint | JavaDate, period: bigint): void {
    this.schedule(task, when, period);
  }

  cancel(): void {
    this.#isCancelled = true;
  }

  /** Cancelled tasks are not kept, so there is never one to remove. */
  purge(): number {
    return 0;
  }

  #watch(task: TimerTask, due: number, period: number): void {
    const thread = new Thread({ run: () => this.#takeTurn(task, due, period) }, 'Timer-0');
    thread.setDaemon(this.#isDaemon);
    thread.start();
  }

  #takeTurn(task: TimerTask, due: number, period: number): void {
    if (this.#isCancelled || !pending.has(task)) return;
    const remaining = due - currentTime();
    if (remaining > 0) system.sleep(Math.min(remaining, LONGEST_PAUSE));
    else {
      if (period === 0) pending.delete(task);
      task.run();
    }
    this.#watch(task, remaining > 0 ? due : due + period, period);
  }
}
