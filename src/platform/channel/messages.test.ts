import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage, writeMessage } from './messages.ts';

function carryAcross(message, windowBytes) {
  const window = new Uint8Array(windowBytes);
  const [writer, reader] = [writeMessage(window, message), readMessage(window)];
  for (;;) {
    const written = writer.next();
    const read = reader.next();
    expect(read.done).toBe(written.done);
    if (read.done) return read.value;
  }
}

test('any message crosses a window of any size unchanged', () => {
  const values = fc.array(fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), fc.string({ unit: 'binary' })), {
    maxLength: 6,
  });
  const property = fc.property(values, fc.integer({ min: 32, max: 400 }), (value, windowBytes) => {
    expect(carryAcross({ value }, windowBytes)).toEqual({ value });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('half a surrogate pair, which a Java string may hold, survives', () => {
  expect(carryAcross({ value: 'a\ud800' }, 64)).toEqual({ value: 'a\ud800' });
});
