import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeUtf8, encodeUtf8, utf8Length } from './utf8.ts';

const seeded = { seed: 1, numRuns: 500 };

test('encodes and decodes any well-formed text as the platform does', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
      const bytes = new TextEncoder().encode(text);
      expect(encodeUtf8(text)).toEqual(bytes);
      expect(utf8Length(text)).toBe(bytes.length);
      expect(decodeUtf8(bytes)).toBe(text);
    }),
    seeded,
  );
});

test('replaces broken sequences as the platform does, encoded surrogates aside', () => {
  const platform = new TextDecoder('utf-8', { ignoreBOM: true });
  fc.assert(
    fc.property(fc.uint8Array({ min: 0x70, maxLength: 12 }), (bytes) => {
      fc.pre(!bytes.includes(0xed));
      expect(decodeUtf8(bytes)).toBe(platform.decode(bytes));
    }),
    seeded,
  );
});

test('writes a lone surrogate as a question mark, and reads an encoded one as a single replacement', () => {
  expect(decodeUtf8(encodeUtf8('a\ud800b\udc00'))).toBe('a?b?');
  expect(decodeUtf8(Uint8Array.of(0xed, 0xa0, 0x80))).toBe('\ufffd');
});

test('decodes more characters than a function can take arguments', () => {
  const text = 'é🐘x'.repeat(100_000);
  expect(decodeUtf8(encodeUtf8(text)) === text).toBe(true);
});
