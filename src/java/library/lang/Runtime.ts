import { atExit, ending, exit } from '../../launcher/exit.ts';
import { defineClass } from '../../runtime/classes.ts';
import { HEAP_BYTES } from '../../runtime/heap.ts';
import type { Thread } from './Thread.ts';

const removedHooks = new WeakSet<Thread>();

/** The virtual machine as a program sees it. */
export class Runtime {
  static {
    defineClass(this, 'java.lang.Runtime');
  }

  static readonly #instance = new Runtime();

  static getRuntime(): Runtime {
    return Runtime.#instance;
  }

  exit(status: number): never {
    exit(status);
  }

  halt(status: number): never {
    ending().hooks.length = 0;
    exit(status);
  }

  addShutdownHook(hook: Thread): void {
    removedHooks.delete(hook);
    atExit(() => {
      if (removedHooks.has(hook)) return;
      hook.start();
      hook.join();
    });
  }

  removeShutdownHook(hook: Thread): boolean {
    const wasPresent = !removedHooks.has(hook);
    removedHooks.add(hook);
    return wasPresent;
  }

  /** Threads take turns, so one is all that a program can use. */
  availableProcessors(): number {
    return 1;
  }

  maxMemory(): bigint {
    return BigInt(HEAP_BYTES);
  }

  totalMemory(): bigint {
    return this.maxMemory();
  }

  /** JavaScript does not tell how much is in use. */
  freeMemory(): bigint {
    return this.maxMemory();
  }

  /** Only a hint in Java too. */
  gc(): void {}
}
