import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf, epochDayOf, historicDateOf, historicEpochDayOf } from './civil.ts';

test.each([
  ['Gregorian', dateOf, epochDayOf, 365_000_000_000],
  ['historic', historicDateOf, historicEpochDayOf, 1_000_000],
])('a %s date leads back to its day', (_, toDate, toDay, limit) => {
  fc.assert(
    fc.property(fc.integer({ min: -limit, max: limit }), (epochDay) => {
      const { year, month, day } = toDate(epochDay);
      expect(toDay(year, month, day)).toBe(epochDay);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the historic calendar skips ten days in October 1582', () => {
  expect(historicDateOf(historicEpochDayOf(1582, 10, 4) + 1)).toEqual({ year: 1582, month: 10, day: 15 });
});
