import { defineClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { type Chars, textOf } from '../lang/CharSequence.ts';

/** Builds text from parts, with a separator between them. */
export class StringJoiner {
  static {
    defineClass(this, 'java.util.StringJoiner');
  }

  readonly #separator: string;
  readonly #prefix: string;
  readonly #suffix: string;
  #joined: string | undefined;
  #emptyValue: string;

  constructor(separator: Chars, prefix: Chars = '', suffix: Chars = '') {
    this.#separator = textOf(separator);
    this.#prefix = textOf(prefix);
    this.#suffix = textOf(suffix);
    this.#emptyValue = this.#prefix + this.#suffix;
  }

  setEmptyValue(text: Chars): this {
    this.#emptyValue = textOf(text);
    return this;
  }

  add(part: Chars | null): this {
    this.#joined = (this.#joined === undefined ? '' : this.#joined + this.#separator) + stringOf(part);
    return this;
  }

  merge(other: StringJoiner): this {
    return other.#joined === undefined ? this : this.add(other.#joined);
  }

  length(): number {
    return this.toString().length;
  }

  toString(): string {
    return this.#joined === undefined ? this.#emptyValue : this.#prefix + this.#joined + this.#suffix;
  }
}
