// Commons Lang takes null for any text, and often a `char` in its place.
import { type Chars, textOf } from '../../../../lang/CharSequence.ts';

export type MaybeText = Chars | null;
export type Piece = MaybeText | number;

export function pieceText(piece: Piece): string | null {
  if (typeof piece === 'number') return String.fromCodePoint(piece);
  return piece === null ? null : textOf(piece);
}

/** A method that passes null through. */
export function editing<Args extends unknown[], Result>(
  edit: (text: string, ...args: Args) => Result,
): (text: MaybeText, ...args: Args) => Result | null {
  return (text, ...args) => (text === null ? null : edit(textOf(text), ...args));
}

/** A method that has a fixed answer when either text is null. */
export function searching<Args extends unknown[], Result>(
  ifNull: Result,
  search: (text: string, part: string, ...args: Args) => Result,
): (text: MaybeText, part: Piece, ...args: Args) => Result {
  return (text, part, ...args) =>
    text === null || part === null ? ifNull : search(textOf(text), pieceText(part)!, ...args);
}

/** A method for which two nulls match each other. */
export function matching(
  matches: (text: string, other: string) => boolean,
): (text: MaybeText, other: MaybeText) => boolean {
  return (text, other) => (text === null || other === null ? text === other : matches(textOf(text), textOf(other)));
}

/** A test that every character must pass. */
export function consistingOf(passes: (unit: number) => boolean, ifEmpty: boolean): (text: MaybeText) => boolean {
  return (chars) => {
    if (chars === null) return false;
    const text = textOf(chars);
    for (let index = 0; index < text.length; index++) if (!passes(text.charCodeAt(index))) return false;
    return text !== '' || ifEmpty;
  };
}
