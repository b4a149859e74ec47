import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse } from '../testing.ts';

function valueOf(type: string, expression: string, members = '') {
  const { unit, log } = analyse(`class A { static final ${type} VALUE = ${expression}; ${members} }`);
  expect(log.diagnostics).toEqual([]);
  return unit.classes[0].symbol.fields('VALUE')[0].constant;
}

it.each([
  ['int', '2147483647 + 1', -2147483648],
  ['int', '-2147483648 / -1', -2147483648],
  ['int', '-7 % 3 + (1 << 33) + (-1 >>> 28)', 16],
  ['int', '0xFFFFFFFF + 017 + 0b11 + 1_000', 1017],
  ['int', '(int) 1e20 + (int) (0.0 / 0)', 2147483647],
  ['int', '(byte) 200 + (char) -1', 65479],
  ['long', '1 << 40L', 256n],
  ['long', 'Long.MIN_VALUE - 1', 2n ** 63n - 1n],
  ['float', '16777216f + 1', 16777216],
  ['float', '(1L << 60) + (1L << 36) + 1', 2 ** 60 + 2 ** 37],
  ['double', '0x1.8p1 + 1 / 2', 3],
  ['boolean', '0.0 == -0.0 && "a" + 1 == "a1"', true],
  ['String', `"" + 'a' + ('a' + 1) + 1e10 + 0.1f + 2L + !true`, 'a981.0E100.12false'],
  ['String', `"" + (true ? 'a' : 0) + (true ? 1 : 2.0)`, 'a1.0'],
  ['String', '"\\u0041\\101\\s\\\\u0041"', 'AA \\u0041'],
  ['String', '"""\n    a \\\n      b\n\n    c\\n"""', 'a   b\n\nc\n'],
])('folds %s %s', (type, expression, expected) => {
  expect(valueOf(type, expression)).toBe(expected);
});

it.each([
  ['int', '1 / 0'],
  ['int', '"a".length()'],
  ['Integer', '1'],
  ['String', '"a" + null'],
  ['Object', '"a"'],
])('does not take %s %s for a constant', (type, expression) => {
  expect(valueOf(type, expression)).toBeUndefined();
});

it('follows references to later fields, but not round a circle', () => {
  expect(valueOf('int', 'A.LATER * 2', 'static final int LATER = 21;')).toBe(42);
  expect(valueOf('int', 'A.LATER * 2', 'static final int LATER = VALUE;')).toBeUndefined();
});

it('wraps int arithmetic as the JVM does', () => {
  const property = fc.property(fc.integer(), fc.integer(), (left, right) => {
    const expected = (Math.imul(left, right) + (left >>> right) - (left ^ right)) | 0;
    expect(valueOf('int', `${left} * ${right} + (${left} >>> ${right}) - (${left} ^ ${right})`)).toBe(expected);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
