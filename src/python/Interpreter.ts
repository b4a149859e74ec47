import type { Runtime } from './emscripten.ts';
import { loadRuntime } from './loadRuntime.ts';

const ADDRESS_BYTES = 4;

/** CPython in WebAssembly. Each run begins from the memory of a process that has not yet reached `main`. */
export class Interpreter {
  readonly runtime: Runtime = loadRuntime();
  readonly #freshMemory = this.runtime.HEAPU8.slice(0, this.runtime._sbrk(0));
  readonly #freshStack = this.runtime.stackSave();
  readonly #freshSize = this.runtime.HEAPU8.length;

  /** WebAssembly's memory never shrinks. */
  get hasGrown(): boolean {
    return this.runtime.HEAPU8.length > 4 * this.#freshSize;
  }

  /** Runs CPython's own command line, and returns its exit status. */
  run(words: readonly string[], environment: Readonly<Record<string, string>>): number {
    const { runtime } = this;
    runtime.HEAPU8.set(this.#freshMemory);
    runtime.stackRestore(this.#freshStack);
    runtime._clearenv();
    for (const entry of Object.entries(environment)) runtime._putenv(runtime.stringToNewUTF8(entry.join('=')));
    try {
      const status = runtime._Py_BytesMain(words.length, this.#storeStrings(words));
      // Returning from a real `main` would flush C's own streams.
      runtime._fflush(0);
      return status;
    } catch (thrown) {
      if (thrown instanceof runtime.ExitStatus) return thrown.status;
      throw thrown;
    }
  }

  #storeStrings(strings: readonly string[]): number {
    const { runtime } = this;
    const addresses = [...strings.map((text) => runtime.stringToNewUTF8(text)), 0];
    const list = runtime._malloc(addresses.length * ADDRESS_BYTES);
    runtime.HEAPU32.set(addresses, list / ADDRESS_BYTES);
    return list;
  }
}
