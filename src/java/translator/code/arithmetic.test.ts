import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { functionOf, pushInt } from '../testing.ts';

const SEEDED = { seed: 17, numRuns: 300 };

const edgesOf = (bits) => [0n, 1n, -1n, 31n, 32n, 63n, 64n, 2n ** (bits - 1n) - 1n, -(2n ** (bits - 1n))];
const integers = (bits) =>
  fc.oneof(fc.constantFrom(...edgesOf(bits)), fc.bigInt(-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n));
const floats = fc.oneof(fc.constantFrom(0, -0, NaN, Infinity, -Infinity), fc.float());

/** The operations on whole numbers of any size, as the language specification defines them. */
const unbounded = (bits) => ({
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a - (a / b) * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a * 2n ** (b & (bits - 1n)),
  shr: (a, b) => a >> (b & (bits - 1n)),
  ushr: (a, b) => (a < 0n ? a + 2n ** bits : a) / 2n ** (b & (bits - 1n)),
});

const unary = (op, from, to) =>
  functionOf(`(${from})${to}`, [{ op: `${op[0]}load`, slot: 0 }, { op }, { op: `${op[2]}return` }]);

describe.each([
  { prefix: 'i', letter: 'I', kind: 'int', bits: 32n, represent: Number },
  { prefix: 'l', letter: 'J', kind: 'long', bits: 64n, represent: BigInt },
])('$kind', ({ prefix, letter, kind, bits, represent }) => {
  it.each(Object.entries(unbounded(bits)))('%s wraps, with a variable or a constant operand', (name, exact) => {
    const takesInt = name.includes('sh');
    const build = (second) =>
      functionOf(`(${letter}${takesInt ? 'I' : letter})${letter}`, [
        { op: `${prefix}load`, slot: 0 },
        second,
        { op: prefix + name },
        { op: `${prefix}return` },
      ]);
    const withVariable = build({ op: takesInt ? 'iload' : `${prefix}load`, slot: Number(bits / 32n) });
    const property = fc.property(integers(bits), integers(takesInt ? 32n : bits), (a, b) => {
      const second = takesInt ? Number(b) : represent(b);
      const withConstant = build({ op: 'ldc', constant: { kind: takesInt ? 'int' : kind, value: second } });
      for (const run of [withVariable, withConstant]) {
        if (b === 0n && /div|rem/.test(name)) expect(() => run(represent(a), second)).toThrow('/ by zero');
        else expect(run(represent(a), second)).toBe(represent(BigInt.asIntN(Number(bits), exact(a, b))));
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });
});

describe('conversions', () => {
  it('rounds a long to the nearest float in one step', () => {
    const convert = unary('l2f', 'J', 'F');
    const nearHalfway = fc
      .tuple(fc.bigInt(2n ** 23n, 2n ** 24n - 1n), fc.bigInt(31n, 39n), fc.bigInt(-1n, 1n), fc.constantFrom(1n, -1n))
      .map(([mantissa, shift, nudge, sign]) => ({
        value: sign * ((mantissa << shift) + (1n << (shift - 1n)) + nudge),
        nearest: sign * ((nudge > 0n || (nudge === 0n && mantissa % 2n === 1n) ? mantissa + 1n : mantissa) << shift),
      }));
    fc.assert(
      fc.property(nearHalfway, ({ value, nearest }) => convert(value) === Number(nearest)),
      SEEDED,
    );
  });

  it.each([
    ['d2i', 'I', 32n, Number],
    ['d2l', 'J', 64n, BigInt],
  ])('%s truncates and saturates', (op, letter, bits, represent) => {
    const convert = unary(op, 'D', letter);
    const limit = 2n ** (bits - 1n);
    const property = fc.property(fc.oneof(floats, fc.double()), (value) => {
      const expected = value >= limit ? limit - 1n : value < -limit ? -limit : BigInt(Math.trunc(value) || 0);
      expect(convert(value)).toBe(represent(expected));
    });
    fc.assert(property, SEEDED);
  });
});

describe.each(['fcmpl', 'fcmpg'])('%s', (op) => {
  const RELATIONS = { eq: [0], ne: [-1, 1], lt: [-1], le: [-1, 0], gt: [1], ge: [0, 1] };

  it.each(Object.entries(RELATIONS))('then if%s treats NaN as the instruction says', (relation, outcomes) => {
    const test = functionOf('(FF)Z', [
      { op: 'fload', slot: 0 },
      { op: 'fload', slot: 1 },
      { op },
      { op: `if${relation}`, target: 6 },
      pushInt(0),
      { op: 'ireturn' },
      pushInt(1),
      { op: 'ireturn' },
    ]);
    const unordered = op === 'fcmpg' ? 1 : -1;
    const outcome = (a, b) => (Number.isNaN(a) || Number.isNaN(b) ? unordered : Number(a > b) - Number(a < b));
    fc.assert(
      fc.property(floats, floats, (a, b) => test(a, b) === outcomes.includes(outcome(a, b))),
      SEEDED,
    );
  });
});
