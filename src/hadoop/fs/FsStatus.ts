import { defineClass } from '../../java/runtime/classes.ts';

type Long = bigint | number;

/** A file system's capacity and use, in bytes. */
export class FsStatus {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FsStatus');
  }

  readonly #capacity: bigint;
  readonly #used: bigint;
  readonly #remaining: bigint;

  constructor(capacity: Long, used: Long, remaining: Long) {
    this.#capacity = BigInt(capacity);
    this.#used = BigInt(used);
    this.#remaining = BigInt(remaining);
  }

  getCapacity(): bigint {
    return this.#capacity;
  }

  getUsed(): bigint {
    return this.#used;
  }

  getRemaining(): bigint {
    return this.#remaining;
  }
}
