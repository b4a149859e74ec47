import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOUBLE } from './floatingBits.ts';
import { generateDigits } from './floatingDigits.ts';
import { digitsOfDouble, doubleToString, floatToString } from './floatingText.ts';
import { parseDouble, parseFloat } from './parseFloating.ts';

const runs = { seed: 1, numRuns: 2000 };

test('a double reads back as itself', () => {
  fc.assert(
    fc.property(fc.double(), (value) => {
      expect(parseDouble(doubleToString(value))).toBe(value);
    }),
    runs,
  );
});

test('a float reads back as itself', () => {
  fc.assert(
    fc.property(fc.float(), (value) => {
      expect(parseFloat(floatToString(value))).toBe(value);
    }),
    runs,
  );
});

test('the short cut for everyday doubles gives the digits of the full method', () => {
  const ratios = fc.tuple(fc.integer({ min: 1 }), fc.integer({ min: 1 })).map(([top, bottom]) => top / bottom);
  fc.assert(
    fc.property(ratios, (value) => {
      expect(digitsOfDouble(value)).toEqual(generateDigits(value, DOUBLE));
    }),
    runs,
  );
});

test('the short cut for plain decimals rounds as the full parser does', () => {
  const decimals = fc.stringMatching(/^-?\d{1,7}\.\d{0,6}$/);
  fc.assert(
    fc.property(decimals, (text) => {
      expect(parseDouble(text)).toBe(Number(text));
    }),
    runs,
  );
});
