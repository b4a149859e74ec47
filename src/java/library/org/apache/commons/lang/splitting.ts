import { isJavaArray, type JavaArray } from '../../../../../runtime/arrays.ts';
import { stringOf } from '../../../../../runtime/objects.ts';
import { isWhitespace } from '../../../../lang/whitespace.ts';
import { elementsOf, kindOf } from '../../../../util/arrayElements.ts';
import { type JavaIterator, remainingOf } from '../../../../util/JavaIterator.ts';
import { editing, type Piece, pieceText } from './arguments.ts';

/** The length of the separator at an index, or zero. */
type SeparatorAt = (text: string, index: number) => number;

const whitespace: SeparatorAt = (text, index) => Number(isWhitespace(text.charCodeAt(index)));

export const anyOf = (characters: string | null): SeparatorAt =>
  characters === null ? whitespace : (text, index) => Number(characters.includes(text[index]));

export const whole = (separator: string | null): SeparatorAt =>
  separator ? (text, index) => (text.startsWith(separator, index) ? separator.length : 0) : whitespace;

export function splitter(
  separating: (separator: string | null) => SeparatorAt,
  keepsEmpty: boolean,
): (text: string | null, separator?: Piece, max?: number) => string[] | null {
  return editing((text, separator: Piece = null, max: number = 0) => {
    const written = pieceText(separator);
    const separatorAt = separating(written);
    const fields = [];
    let start = 0;
    for (let index = 0; index < text.length;) {
      const length = separatorAt(text, index);
      if (length > 0 && (keepsEmpty || index > start)) {
        if (fields.length + 1 === max) break;
        fields.push(text.slice(start, index));
      }
      index += length || 1;
      if (length > 0) start = index;
    }
    // A whole separator at the end leaves an empty field, even where others are dropped.
    const keepsLast = keepsEmpty || (separating === whole && !!written);
    if (start < text.length || (keepsLast && text !== '')) fields.push(text.slice(start));
    return fields;
  });
}

type Joinable = JavaArray | Iterable<unknown> | JavaIterator<unknown> | null;

export function join(source: Joinable, separator: Piece = null, start?: number, end?: number): string | null {
  if (source === null) return null;
  const isArray = isJavaArray(source);
  const elements = Array.from(isArray ? elementsOf(source) : Symbol.iterator in source ? source : remainingOf(source));
  const show = (element: unknown): string =>
    element === null ? '' : isArray ? kindOf(source).toString(element) : stringOf(element);
  return elements
    .slice(start, end)
    .map(show)
    .join(pieceText(separator) ?? '');
}
