import { expect, test } from 'vitest';
import { differenceBetween } from './answers.ts';

test.each([
  ['rounding', ['fig 0.30000000000000004'], ['fig 0.3']],
  ['the order of values', ['fig a.txt,b.txt'], ['fig b.txt,a.txt,']],
  ['the order of tied lines', ['fig 2', 'pear 2'], ['pear 2', 'fig 2']],
])('%s makes no other answer', (_, plain, changed) => {
  expect(differenceBetween(plain, changed)).toBeUndefined();
});

test('names the first lines that differ', () => {
  expect(differenceBetween(['fig 1', 'pear 1000000'], ['fig 1', 'pear 1000001'])).toEqual({
    plain: 'pear 1000000',
    changed: 'pear 1000001',
  });
  expect(differenceBetween(['fig 1', 'pear 2'], ['fig 1'])).toEqual({ plain: 'pear 2', changed: '' });
});
