import { expect, it } from 'vitest';
import { Integer } from '../../library/lang/Integer.ts';
import { StringBuilder } from '../../library/lang/StringBuilder.ts';
import { functionOf } from '../testing.ts';

// Java 17 has no switch with patterns, so no recorded case reaches this.
it("finds the first case of Java 21's switch that fits, from a given one on", () => {
  const descriptor = '(Ljava/lang/Object;I)I';
  const member = { owner: 'java/lang/runtime/SwitchBootstraps', name: 'typeSwitch', descriptor, isInterface: false };
  const args = [
    { kind: 'string', value: 'yes' },
    { kind: 'int', value: 7 },
    { kind: 'class', name: 'java/lang/CharSequence' },
    { kind: 'class', name: '[I' },
  ];
  const site = {
    name: 'typeSwitch',
    descriptor,
    args,
    bootstrap: { kind: 'methodHandle', op: 'invokestatic', member },
  };
  const find = functionOf(descriptor, [
    { op: 'aload', slot: 0 },
    { op: 'iload', slot: 1 },
    { op: 'invokedynamic', site },
    { op: 'ireturn' },
  ]);
  const values = [null, 'yes', new Integer(7), new StringBuilder(), new Int32Array(1), new Integer(8)];
  expect(values.map((value) => find(value, 0))).toEqual([-1, 0, 1, 2, 3, 4]);
  expect(find('yes', 1)).toBe(2);
});
