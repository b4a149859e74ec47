import { defineClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { CharSequence } from '../lang/CharSequence.ts';
import { Buffer, claim } from './Buffer.ts';
import { stringOfUnits } from './charset/codecs.ts';

/** The text that a charset decodes. It can only be read. */
export class CharBuffer extends Buffer {
  static {
    defineClass(this, 'java.nio.CharBuffer', [CharSequence]);
  }

  readonly #text: string;

  constructor(text: string) {
    super(text.length);
    this.#text = text;
  }

  static wrap(source: unknown): CharBuffer {
    return new CharBuffer(source instanceof Uint16Array ? stringOfUnits(source) : stringOf(source));
  }

  get(index?: number): number {
    return this.#text.charCodeAt(this[claim]('read', 1, index));
  }

  length(): number {
    return this.remaining();
  }

  charAt(index: number): number {
    return this.get(this.position() + index);
  }

  override toString(): string {
    return this.#text.slice(this.position(), this.limit());
  }
}
