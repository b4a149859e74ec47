import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeText } from '../nio/charset/Charset.ts';
import { Scanner } from '../util/Scanner.ts';
import { ChunkedInputStream } from './ChunkedInputStream.ts';
import { BufferedReader, InputStreamReader, linesOf } from './readers.ts';

const texts = fc.string({ unit: fc.constantFrom('a', 'é', '🐘', ' ', ',', '\r', '\n'), maxLength: 30 });
const chunkSizes = fc.integer({ min: 1, max: 5 });

function trickle(bytes, size) {
  let position = 0;
  return new ChunkedInputStream(() => (position < bytes.length ? bytes.subarray(position, (position += size)) : null));
}

test.each(['UTF-8', 'UTF-16', 'UTF-16LE'])('lines in %s do not depend on where the chunks end', (charset) => {
  fc.assert(
    fc.property(texts, chunkSizes, (text, size) => {
      const expected = text.split(/\r\n?|\n/);
      if (expected.at(-1) === '') expected.pop();
      const reader = new BufferedReader(new InputStreamReader(trickle(encodeText(text, charset), size), charset));
      expect([...linesOf(reader)]).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test.each([undefined, ',', String.raw`\s*,\s*`, String.raw`\s+`])(
  "a Scanner's tokens between %s do not either",
  (delimiter) => {
    const tokensOf = (source) => {
      const scanner = delimiter ? new Scanner(source).useDelimiter(delimiter) : new Scanner(source);
      const tokens = [];
      while (scanner.hasNext()) tokens.push(scanner.next());
      return tokens;
    };
    fc.assert(
      fc.property(texts, chunkSizes, (text, size) => {
        expect(tokensOf(trickle(encodeText(text), size))).toEqual(tokensOf(text));
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test('a Scanner answers from the line that was typed, without waiting for another', () => {
  const typed = [encodeText('12 fig\n')];
  const scanner = new Scanner(
    new ChunkedInputStream(() => typed.shift() ?? expect.unreachable('waited for more input')),
  );
  expect([scanner.nextInt(), scanner.next(), scanner.nextLine()]).toEqual([12, 'fig', '']);
});
