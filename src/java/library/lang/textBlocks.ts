// The methods of `String` that work line by line, or that read escapes.
import { IllegalArgumentException } from './exceptions.ts';
import { stripLeading, stripTrailing } from './whitespace.ts';

const LINE_END = /\r\n?|\n/;

const indentOf = (line: string): number => line.length - stripLeading(line).length;

export function linesOf(text: string): string[] {
  const lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function indent(text: string, change: number): string {
  const shift = (line: string): string =>
    change >= 0 ? ' '.repeat(change) + line : line.slice(Math.min(-change, indentOf(line)));
  return linesOf(text)
    .map((line) => `${shift(line)}\n`)
    .join('');
}

export function stripIndent(text: string): string {
  const lines = text.split(LINE_END);
  const significant = lines.filter((line, index) => stripLeading(line) !== '' || index === lines.length - 1);
  const shared = Math.min(...significant.map(indentOf));
  return lines.map((line) => stripTrailing(line.slice(shared))).join('\n');
}

const ESCAPES: Readonly<Record<string, string | undefined>> = { b: '\b', f: '\f', n: '\n', r: '\r', s: ' ', t: '\t' };

export function translateEscapes(text: string): string {
  return text.replace(/\\([0-3][0-7]{2}|[0-7]{1,2}|\r\n|.?)/gs, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(Number.parseInt(escape, 8));
    if (LINE_END.test(escape)) return '';
    const meaning = /['"\\]/.test(escape) ? escape : ESCAPES[escape];
    if (meaning !== undefined) return meaning;
    const code = escape.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    throw new IllegalArgumentException(`Invalid escape sequence: \\${escape} \\\\u${code}`);
  });
}
