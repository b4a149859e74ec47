import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, exp, log, log10, pow, sin, tan } from './roundedFunctions.ts';

const rounded = { exp, log, log10, sin, cos, tan };

const isNear = (value: number, reference: number) =>
  Object.is(value, reference) || Math.abs(value - reference) <= 4 * Number.EPSILON * Math.abs(reference);

test.each(['exp', 'log', 'log10', 'sin', 'cos', 'tan'] as const)(
  '%s stays within rounding of JavaScript, also at the extremes',
  (name) => {
    const values = fc.oneof(
      fc.double(),
      fc.integer({ min: -800_000, max: 800_000 }).map((count) => count / 1000),
    );
    fc.assert(
      fc.property(values, (value) => isNear(rounded[name](value), Math[name](value))),
      { seed: 1, numRuns: 2000 },
    );
  },
);

test('whole powers that a double can hold are exact', () => {
  fc.assert(
    fc.property(fc.integer({ min: -30, max: 30 }), fc.nat(10), (base, exponent) => {
      expect(pow(base, exponent)).toBe(Number(BigInt(base) ** BigInt(exponent)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a negative base has no fractional power', () => {
  expect(pow(-8, 1 / 3)).toBeNaN();
});
