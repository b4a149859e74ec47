import { defineClass, defineInterface } from '../../../../runtime/classes.ts';
import { IllegalMonitorStateException } from '../../../lang/exceptions.ts';

export abstract class Lock {
  static {
    defineInterface(this, 'java.util.concurrent.locks.Lock');
  }
}

/** Like `synchronized`, it never has to wait, because threads run one at a time. */
export class ReentrantLock extends Lock {
  static {
    defineClass(this, 'java.util.concurrent.locks.ReentrantLock');
  }

  #holds = 0;

  lock(): void {
    this.#holds++;
  }

  lockInterruptibly(): void {
    this.lock();
  }

  tryLock(): boolean {
    this.lock();
    return true;
  }

  unlock(): void {
    if (this.#holds === 0) throw new IllegalMonitorStateException();
    this.#holds--;
  }

  getHoldCount(): number {
    return this.#holds;
  }

  isLocked(): boolean {
    return this.#holds > 0;
  }

  isHeldByCurrentThread(): boolean {
    return this.isLocked();
  }
}
