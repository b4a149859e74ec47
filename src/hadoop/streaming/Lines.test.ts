import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toBytes, toText } from '../../platform/bytes.ts';
import { Lines } from './Lines.ts';

test('lines do not depend on where the chunks are cut', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\n'), maxLength: 4 }));
  const property = fc.property(chunks, (texts) => {
    const found = [];
    const lines = new Lines((bytes, start, end) => found.push(toText(bytes.subarray(start, end))));
    for (const text of texts) lines.add(toBytes(text));
    lines.end();
    const expected = texts.join('').split(/\r\n|\r|\n/);
    expect(found).toEqual(expected.at(-1) === '' ? expected.slice(0, -1) : expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
