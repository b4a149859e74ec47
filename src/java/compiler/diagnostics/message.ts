import type { JavaSymbol } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';

/** A list prints with commas and no spaces, as javac's do. */
export type MessagePart = string | number | Type | JavaSymbol | Message | readonly MessagePart[];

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

export function joinMessages(parts: readonly MessagePart[], separator: string): Message {
  return message(['', ...parts.map((_, index) => (index < parts.length - 1 ? separator : ''))], ...parts);
}
