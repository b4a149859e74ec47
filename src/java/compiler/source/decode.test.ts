import { describe, expect, it } from 'vitest';
import { formatLog } from '../diagnostics/format.ts';
import { Log } from '../diagnostics/Log.ts';
import { parse } from '../parser/parse.ts';
import { walk } from '../syntax/walk.ts';
import { decodeSource } from './decode.ts';

function read(bytes: Buffer, encoding?: string) {
  const log = new Log();
  const literals: unknown[] = [];
  walk(parse(decodeSource('A.java', bytes, encoding), log), (node) => {
    if (node.kind === 'Literal') literals.push(node.value);
  });
  return { literals, output: formatLog(log) };
}

describe('a file as students have it', () => {
  const clean = 'class A {\n  // cafe\n  String s = """\n    a\n    b""";\n}\n';

  it.each([
    ['a byte order mark', Buffer.from(`\ufeff${clean}`)],
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['Latin-1 in a line comment', Buffer.from(clean.replace('cafe', 'café'), 'latin1')],
    ['Latin-1 at the end of a block comment', Buffer.from(clean.replace('// cafe', '/* café*/'), 'latin1')],
  ])('reads the same with %s', (_, bytes) => {
    expect(read(bytes)).toEqual({ literals: ['a\nb'], output: '' });
  });

  it('counts lines alike with CRLF', () => {
    expect(read(Buffer.from('class A {\r\n  int x\r\n}')).output).toBe(
      "A.java:2: error: ';' expected\n  int x\n       ^\n1 error\n",
    );
  });
});

describe('a literal that is not ASCII', () => {
  const text = 'class A { String s = "café"; }';

  it('is refused if it is not in the encoding, which the message names', () => {
    expect(read(Buffer.from(text, 'latin1')).output).toMatch(
      /^A.java:1: error: unmappable character for encoding UTF-8\n.*\n {25}\^\n.*-encoding\n1 error/,
    );
  });

  it('is read in the encoding that is given', () => {
    expect(read(Buffer.from(text, 'latin1'), 'ISO-8859-1')).toEqual({ literals: ['café'], output: '' });
  });

  it('may hold a replacement character that is really there', () => {
    expect(read(Buffer.from(text.replace('é', '\ufffd')))).toEqual({ literals: ['caf\ufffd'], output: '' });
  });
});
