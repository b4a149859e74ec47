import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DataInputBuffer } from './DataInputBuffer.ts';
import { DataOutputBuffer } from './DataOutputBuffer.ts';
import { decodeVIntSize, getVIntSize, readVInt, vlongAt, writeVLong } from './varint.ts';

const longs = fc
  .tuple(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(0n, 63n))
  .map(([value, shift]) => value >> shift);

test('a number comes back as it was written, in the size that is predicted', () => {
  fc.assert(
    fc.property(longs, (value) => {
      const out = new DataOutputBuffer();
      writeVLong(out, value);
      expect(vlongAt(out.getData(), 0)).toBe(value);
      expect([getVIntSize(value), decodeVIntSize(out.getData()[0])]).toEqual([out.getLength(), out.getLength()]);
      const input = new DataInputBuffer();
      input.reset(out.getData(), out.getLength());
      if (value === BigInt.asIntN(32, value)) expect(readVInt(input)).toBe(Number(value));
      else expect(() => readVInt(input)).toThrow('value too long to fit in integer');
    }),
    { seed: 1, numRuns: 500 },
  );
});
