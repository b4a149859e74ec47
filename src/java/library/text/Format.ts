import { defineClass } from '../../runtime/classes.ts';
import { Exception } from '../lang/exceptions.ts';
import { Cloneable } from '../lang/interfaces.ts';

export class ParseException extends Exception {
  static {
    defineClass(this, 'java.text.ParseException');
  }

  readonly #offset: number;

  constructor(message: string | null, offset: number) {
    super(message);
    this.#offset = offset;
  }

  getErrorOffset(): number {
    return this.#offset;
  }
}

/** Where parsing starts; afterwards, where it stopped or failed. */
export class ParsePosition {
  static {
    defineClass(this, 'java.text.ParsePosition');
  }

  errorIndex = -1;

  constructor(public index: number) {}

  getIndex(): number {
    return this.index;
  }

  setIndex(index: number): void {
    this.index = index;
  }

  getErrorIndex(): number {
    return this.errorIndex;
  }

  setErrorIndex(index: number): void {
    this.errorIndex = index;
  }
}

export const READ = Symbol('read');
export const SUBJECT = Symbol('subject');

/** Writes values of some kind as text, and reads them back. */
export abstract class Format<Value> {
  static {
    defineClass(this, 'java.text.Format', [Cloneable]);
  }

  /** What the format reads, for the message when it cannot. */
  abstract readonly [SUBJECT]: string;

  /** Null, with the position's error index set, when the text does not fit. */
  abstract [READ](text: string, position: ParsePosition): Value | null;

  abstract format(value: unknown): string;

  /** Reads from the start of the text, and ignores whatever follows the value. */
  parse(text: string, position?: ParsePosition): Value | null {
    if (position) return this[READ](text, position);
    const own = new ParsePosition(0);
    const value = this[READ](text, own);
    if (value === null) throw new ParseException(`Unparseable ${this[SUBJECT]}: "${text}"`, own.errorIndex);
    return value;
  }

  parseObject(text: string, position?: ParsePosition): Value | null {
    return this.parse(text, position);
  }
}
