import { expect, test } from 'vitest';
import { compareLines } from './verdicts.ts';

test.each([
  ['a\t1\r\nthe\t5', undefined],
  ['a\t1\nthe\t1\n', 'out, line 2: expected `the 5`, found `the 1`.'],
  ['a 1\nthe 5\n', 'out, line 1: expected `a 1`, found `a 1`. Only spaces or tabs differ.'],
  ['the\t5\na\t1\n', 'out, line 1: expected `a 1`, found `the 5`. The lines are right, but their order is not.'],
  ['a\t1\n', 'out ends too soon: expected `the 5` next.'],
  ['a\t1\nthe\t5\n\n', 'out has more lines than expected, starting with an empty line.'],
  ['', 'out is empty: expected `a 1` first.'],
])('says how %j differs', (found, complaint) => {
  expect(compareLines('out', 'a\t1\nthe\t5\n', found)).toBe(complaint);
});
