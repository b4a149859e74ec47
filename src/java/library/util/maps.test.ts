import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Integer } from '../lang/Integer.ts';
import { ConcurrentHashMap } from './concurrent/ConcurrentHashMap.ts';
import { HashMap } from './HashMap.ts';
import { Hashtable } from './Hashtable.ts';
import type { JavaMap } from './JavaMap.ts';
import { LinkedHashMap } from './LinkedHashMap.ts';
import { TreeMap } from './TreeMap.ts';

// Multiples of 64 crowd the buckets of a hash table.
const steps = fc.array(
  fc.tuple(
    fc.constantFrom('put', 'put', 'merge', 'remove', 'sweep'),
    fc.nat(80).map((key) => 64 * key),
  ),
  { maxLength: 300, size: 'max' },
);

function play(map: JavaMap<Integer, number>, script: [string, number][]) {
  const model = new Map<number, number>();
  for (const [action, key] of script) {
    const box = new Integer(key);
    if (action === 'put') map.put(box, 1);
    else if (action === 'merge') map.merge(box, 1, { apply: (left, right) => left + right });
    else if (action === 'remove') map.remove(box);
    else map.keySet().removeIf({ test: (candidate) => candidate.value === key });
    if (action === 'put' || action === 'merge') model.set(key, 1 + (action === 'merge' ? (model.get(key) ?? 0) : 0));
    else model.delete(key);
  }
  expect(map.size()).toBe(model.size);
  return {
    entries: Array.from(map.entrySet(), (entry) => [entry.getKey().value, entry.getValue()]),
    model: [...model],
  };
}

const byKey = (entries: number[][]) => entries.toSorted(([left], [right]) => left - right);
const runs = { seed: 1, numRuns: 60 };

test.each([HashMap, Hashtable, ConcurrentHashMap])('%o holds what was put and not removed', (type) => {
  fc.assert(
    fc.property(steps, (script) => {
      const { entries, model } = play(new type(), script);
      expect(byKey(entries)).toEqual(byKey(model));
    }),
    runs,
  );
});

test('a LinkedHashMap keeps the order of insertion', () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { entries, model } = play(new LinkedHashMap(), script);
      expect(entries).toEqual(model);
    }),
    runs,
  );
});

test('a TreeMap keeps its keys sorted', () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { entries, model } = play(new TreeMap(), script);
      expect(entries).toEqual(byKey(model));
    }),
    runs,
  );
});
