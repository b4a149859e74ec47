import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ring } from './Ring.ts';

test('a ring changes as an array does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat()), { maxLength: 100, size: 'max' }), (steps) => {
      const ring = new Ring<number>();
      const model: number[] = [];
      for (const [action, value] of steps) {
        if (action > 0 || model.length === 0) {
          ring.insert(value % (model.length + 1), value);
          model.splice(value % (model.length + 1), 0, value);
        } else expect([ring.remove(value % model.length)]).toEqual(model.splice(value % model.length, 1));
      }
      expect(Array.from({ length: ring.size }, (_, index) => ring.get(index))).toEqual(model);
    }),
    { seed: 1 },
  );
});
