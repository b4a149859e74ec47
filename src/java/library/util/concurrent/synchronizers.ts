import { defineClass } from '../../../runtime/classes.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';
import { type Timeout, waitUntil } from './waiting.ts';

export class CountDownLatch {
  static {
    defineClass(this, 'java.util.concurrent.CountDownLatch');
  }

  #count: number;

  constructor(count: number) {
    if (count < 0) throw new IllegalArgumentException('count < 0');
    this.#count = count;
  }

  countDown(): void {
    if (this.#count > 0) this.#count--;
  }

  getCount(): bigint {
    return BigInt(this.#count);
  }

  await(...timeout: Timeout): boolean {
    return waitUntil(() => this.#count === 0, timeout);
  }
}

export class Semaphore {
  static {
    defineClass(this, 'java.util.concurrent.Semaphore');
  }

  #permits: number;

  constructor(permits: number) {
    this.#permits = permits;
  }

  acquire(count = 1): void {
    waitUntil(() => this.tryAcquire$int(count), []);
  }

  tryAcquire(...timeout: Timeout): boolean {
    return timeout.length === 0 ? this.tryAcquire$int(1) : waitUntil(() => this.tryAcquire$int(1), timeout);
  }

  tryAcquire$int(count: number): boolean {
    if (this.#permits < count) return false;
    this.#permits -= count;
    return true;
  }

  release(count = 1): void {
    this.#permits += count;
  }

  availablePermits(): number {
    return this.#permits;
  }
}
