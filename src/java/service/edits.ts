import type { SourceFile } from '../compiler/source/SourceFile.ts';
import type { Edit, Range } from './protocol.ts';

export const INDENT = '    ';

export const insertion = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });

export const replacement = ({ start, end }: Range, text: string): Edit => ({ start, end, text });

/** One edit that turns a text into another and spares what they start and end with, so that the cursor stays. */
export function difference(before: string, after: string): Edit {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-tail - 1) === after.at(-tail - 1)) tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((one, other) => one.start - other.start)
    .reduceRight((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** The blanks that start the line of an offset. */
export const indentAt = (source: SourceFile, offset: number): string =>
  /^[ \t]*/.exec(source.lineText(source.lineOf(offset)))![0];

export const indented = (text: string, indent: string): string => text.replace(/^(?=.)/gm, indent);
