import type { JavaSymbol } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';

/** A list prints with commas and no spaces, as javac's do. */
export type MessagePart = string | number | Type | JavaSymbol | Message | Sequence | readonly MessagePart[];

/** Text that keeps its types and symbols, because how each is named depends on the others in the same diagnostic. */
export interface Message {
  readonly kind: 'message';
  readonly texts: readonly string[];
  readonly parts: readonly MessagePart[];
}

/** Builds a message from a template. Lines after the first are details, shown below the caret. */
export function message(texts: readonly string[], ...parts: MessagePart[]): Message {
  return { kind: 'message', texts, parts };
}

/** Parts that follow one another with nothing between them. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly parts: readonly MessagePart[];
  readonly isSilent?: boolean;
}

/** Unlike nesting the message in another, this does not set its details further in. */
export function prefixed(prefix: string, { texts: [first, ...rest], parts }: Message): Message {
  return message([prefix + first, ...rest], ...parts);
}

/** Prints nothing, but puts the type variables of these parts first in the `where` clause. */
export function introducing(...parts: MessagePart[]): Sequence {
  return { kind: 'sequence', parts, isSilent: true };
}

/** Each item on a line of its own, set in from the other details. */
export function indentedLines(items: readonly Message[]): Sequence {
  return { kind: 'sequence', parts: items.flatMap((item) => ['\n  ', message`${item}`]) };
}
