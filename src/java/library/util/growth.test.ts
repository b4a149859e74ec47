import { expect, test } from 'vitest';
import { OutOfMemoryError } from '../lang/errors.ts';
import { ArrayList } from './ArrayList.ts';
import { HashMap } from './HashMap.ts';
import { LinkedList } from './LinkedList.ts';

const MEGABYTE = 1 << 20;

function fill(add, count, make) {
  for (let index = 0; index < count; index++) add(make(index), index);
}

const adders = {
  ArrayList:
    (list = new ArrayList()) =>
    (value) =>
      list.add(value),
  LinkedList:
    (list = new LinkedList()) =>
    (value) =>
      list.add(value),
  HashMap:
    (map = new HashMap()) =>
    (value, index) =>
      map.put(`key ${index}`, { value }),
};

test.each(Object.entries(adders))('a %s that holds more than the heap runs out of memory', (_, adder) => {
  expect(() => fill(adder(), 300, () => new Uint8Array(16 * MEGABYTE))).toThrow(OutOfMemoryError);
});

test.each(Object.entries(adders))('a %s may hold a few large arrays any number of times', (_, adder) => {
  const shared = Array.from({ length: 40 }, () => new Uint8Array(16 * MEGABYTE));
  expect(() => fill(adder(), 5000, (index) => shared[index % shared.length])).not.toThrow();
});
