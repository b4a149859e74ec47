import { defineInterface } from '../../../runtime/classes.ts';
import { chosenBytes } from '../../io/hooks.ts';

export abstract class Checksum {
  static {
    defineInterface(this, 'java.util.zip.Checksum');
  }

  abstract update(data: number | Uint8Array, offset?: number, length?: number): void;
  abstract getValue(): bigint;
  abstract reset(): void;
}

export abstract class RunningChecksum extends Checksum {
  #value = 0;

  constructor(private readonly advance: (bytes: Uint8Array, value: number) => number) {
    super();
  }

  update(data: number | Uint8Array, offset?: number, length?: number): void {
    this.#value = this.advance(chosenBytes(data, offset, length), this.#value);
  }

  getValue(): bigint {
    return BigInt(this.#value >>> 0);
  }

  reset(): void {
    this.#value = 0;
  }
}
