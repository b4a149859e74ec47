import type { Scanner } from './Scanner.ts';
import type { LiteralToken } from './tokens.ts';

const escapes: Readonly<Record<string, string>> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ', '\n': '' };
const escapeBody = /[btnfrs"'\\]|[0-3][0-7]{0,2}|[4-7][0-7]?/y;

/** Scans a character literal. */
export function scanCharacter(scanner: Scanner): LiteralToken {
  const start = scanner.at++;
  if (scanner.skip("'")) {
    scanner.error(start, 'empty character literal');
    return { kind: 'char', value: 0 };
  }
  if (/[\r\n]/.test(scanner.current)) scanner.error(start, 'illegal line end in character literal');
  if (scanner.current === '\\') skipEscape(scanner, false);
  else scanner.take(/[^]/uy);
  const text = translateEscapes(scanner.text.slice(start + 1, scanner.at));
  const isClosed = scanner.skip("'");
  if (!isClosed || text.length > 1) scanner.error(start, 'unclosed character literal');
  else scanner.hasFailed = false;
  return { kind: 'char', value: text.charCodeAt(0) };
}

/** Scans a string literal or a text block. */
export function scanString(scanner: Scanner): LiteralToken {
  const start = scanner.at;
  if (scanner.skip('"""')) return { kind: 'string', value: scanTextBlock(scanner, start) };
  scanner.at++;
  for (scanner.take(/[^"\\\r\n]*/y); scanner.current === '\\'; scanner.take(/[^"\\\r\n]*/y)) skipEscape(scanner, false);
  const value = translateEscapes(scanner.text.slice(start + 1, scanner.at));
  if (scanner.skip('"')) scanner.hasFailed = false;
  else scanner.error(start, 'unclosed string literal');
  return { kind: 'string', value };
}

function scanTextBlock(scanner: Scanner, start: number): string {
  scanner.take(/[ \t\f]*/y);
  if (!scanner.take(/\r\n?|\n/y)) {
    scanner.error(scanner.at, 'illegal text block open delimiter sequence, missing line terminator');
    return '';
  }
  const contentStart = scanner.at;
  while (scanner.current && !scanner.text.startsWith('"""', scanner.at)) {
    if (scanner.current === '\\') skipEscape(scanner, true);
    else scanner.at++;
  }
  const content = scanner.text.slice(contentStart, scanner.at);
  if (scanner.skip('"""')) return translateEscapes(stripIndent(content));
  scanner.error(start, 'unclosed text block');
  // Carry on after the first line, which is the best guess at where the author meant it to end.
  scanner.at = contentStart;
  scanner.take(/[^\r\n]*/y);
  return '';
}

function skipEscape(scanner: Scanner, allowsLineEnd: boolean): void {
  scanner.at++;
  if (scanner.take(escapeBody) || (allowsLineEnd && scanner.take(/\r\n?|\n/y))) return;
  scanner.error(scanner.at, 'illegal escape character');
}

function translateEscapes(text: string): string {
  return text.replace(/\\([0-3][0-7]{0,2}|[4-7][0-7]?|[^])/g, (_, body: string) =>
    /\d/.test(body) ? String.fromCharCode(parseInt(body, 8)) : (escapes[body] ?? body),
  );
}

/** Removes the incidental white space of a text block (JLS 3.10.6). */
function stripIndent(content: string): string {
  const lines = content.split(/\r\n?|\n/);
  const significant = lines.filter((line, index) => line.trim() !== '' || index === lines.length - 1);
  const indent = Math.min(...significant.map((line) => line.length - line.trimStart().length));
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n');
}
