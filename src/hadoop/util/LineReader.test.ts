import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteArrayInputStream } from '../../java/library/io/ByteArrayInputStream.ts';
import { encodeUtf8 } from '../../java/library/nio/charset/utf8.ts';
import { Text } from '../io/Text.ts';
import { LineReader } from './LineReader.ts';

function readAll(text, bufferSize, delimiter, maxLineLength) {
  const reader = new LineReader(
    new ByteArrayInputStream(encodeUtf8(text)),
    bufferSize,
    delimiter && encodeUtf8(delimiter),
  );
  const line = new Text();
  const lines = [];
  let consumed = 0;
  for (let count; (count = reader.readLine(line, maxLineLength)) > 0; consumed += count) lines.push(line.toString());
  return { lines, consumed };
}

test.each([null, 'ab', 'aab', '\n'])('lines that end in %j do not depend on the size of the buffer', (delimiter) => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\r', '\n'), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 8 }), (text, bufferSize) => {
      const lines = text.split(delimiter ?? /\r\n?|\n/);
      if (lines.at(-1) === '') lines.pop();
      expect(readAll(text, bufferSize, delimiter)).toEqual({ lines, consumed: encodeUtf8(text).length });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a line that is too long is cut, and the rest of it is skipped', () => {
  expect(readAll('abcdefgh\nij', 3, null, 4)).toEqual({ lines: ['abcd', 'ij'], consumed: 11 });
});
