// Turns generated text into a function. Text from a class file enters it only through `quote` and `identifier`.
import { type Frame, mapFrames } from '../runtime/stackFrames.ts';

/** JSON leaves two characters raw that JavaScript counts as line ends. */
export const quote = (text: string): string =>
  JSON.stringify(text).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');

/** The number makes the name unique and sets it apart from library names; the rest only helps a reader. */
export const identifier = (name: string, number: number): string => `${name.replace(/^\d|\W/g, '_')}$${number}`;

/** Says that the text up to the next mark comes from a line of Java. `quote` escapes the character that starts it. */
export const markLine = (line: number): string => `\0${line};`;

const MARK_OR_NEWLINE = /\0(-?\d+);|\n/g;

interface Mark {
  readonly row: number;
  readonly column: number;
  readonly line: number;
}

let scriptCount = 0;

export class Script {
  readonly url = `java-${scriptCount++}`;
  readonly #links = new Map<unknown, string>();

  /** The name by which the text can use a value. It is never assigned, so the JIT treats it as a constant. */
  link(value: unknown): string {
    if (!this.#links.has(value)) this.#links.set(value, `link${this.#links.size}`);
    return this.#links.get(value)!;
  }

  /** Without a `method`, the code is left out of stack traces. */
  evaluate(expression: string, method?: Omit<Frame, 'line'>): unknown {
    const parameters = [...this.#links.values()].join(', ');
    const { text, marks } = extractMarks(`(function (${parameters}) { 'use strict'; return (${expression}); })`);
    if (method) mapFrames(this.url, (row, column) => ({ ...method, line: lineAt(marks, row, column) }));
    // oxlint-disable-next-line no-eval -- `new Function` would add lines of its own in front.
    const factory = (0, eval)(`${text}\n//# sourceURL=${this.url}`) as (...links: unknown[]) => unknown;
    return factory(...this.#links.keys());
  }
}

function extractMarks(marked: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  let row = 1;
  let rowStart = 0;
  const text = marked.replace(MARK_OR_NEWLINE, (match, line: string | undefined, offset: number) => {
    if (line === undefined) {
      row++;
      rowStart = offset + 1;
      return match;
    }
    marks.push({ row, column: offset - rowStart + 1, line: Number(line) });
    rowStart += match.length;
    return '';
  });
  return { text, marks };
}

const lineAt = (marks: readonly Mark[], row: number, column: number): number =>
  (marks.findLast((mark) => mark.row < row || (mark.row === row && mark.column <= column)) ?? marks[0])?.line ?? -1;
