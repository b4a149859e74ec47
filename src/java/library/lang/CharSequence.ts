import { defineInterface } from '../../runtime/classes.ts';
import { intStreamOf } from '../util/onDemand.ts';
import type { IntStream } from '../util/stream/IntStream.ts';
import { compareStrings } from '../../runtime/objects.ts';

/** What arrives where Java declares a `CharSequence`. */
export type Chars = string | CharSequence;

export const textOf = (chars: Chars): string => (typeof chars === 'string' ? chars : chars.toString());

export function unitsOf(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return units;
}

export const codePointsOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0)!);

/** Readable text: a `String`, a `StringBuilder` or the like. */
export abstract class CharSequence {
  static {
    defineInterface(this, 'java.lang.CharSequence');
  }

  static compare(left: Chars, right: Chars): number {
    return compareStrings(textOf(left), textOf(right));
  }

  abstract length(): number;
  abstract charAt(index: number): number;
  abstract subSequence(start: number, end: number): Chars;
  abstract toString(): string;

  isEmpty(): boolean {
    return this.length() === 0;
  }

  chars(): IntStream {
    return intStreamOf(unitsOf(this.toString()));
  }

  codePoints(): IntStream {
    return intStreamOf(codePointsOf(this.toString()));
  }
}
