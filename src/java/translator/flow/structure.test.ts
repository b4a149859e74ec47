import fc from 'fast-check';
import { expect, it } from 'vitest';
import { functionOf, pushInt } from '../testing.ts';

const [STATE, FUEL] = [0, 1];
const load = (slot) => ({ op: 'iload', slot });
const store = (slot) => ({ op: 'istore', slot });

/** Each node stirs a state, may divide by zero, and picks its successor by the state. Edges go anywhere. */
const graphs = fc.integer({ min: 1, max: 7 }).chain((size) => {
  const target = fc.nat(size);
  const node = fc.record({ targets: fc.array(target, { minLength: 1, maxLength: 4 }), handler: fc.option(target) });
  return fc.array(node, { minLength: size, maxLength: size });
});

function walk(nodes, state) {
  let carried = 0;
  for (let at = 0, fuel = 30; at < nodes.length && --fuel > 0;) {
    const { targets, handler } = nodes[at];
    carried = (carried + state) | 0;
    state = (Math.imul(state, 31) + at) >> 1;
    if (handler !== null && (state & 12) === 0) [at, carried] = [handler, -1];
    else at = targets[(state & 0xff) % targets.length];
  }
  return (carried + state) | 0;
}

/** `carried` stays on the operand stack from node to node. */
function assemble(nodes) {
  const code = [pushInt(30), store(FUEL), pushInt(0)];
  const starts = [];
  const handlers = [];
  const labelled = [];
  const jump = (op, node) => labelled[labelled.push({ op, node }) - 1];
  for (const [index, { targets, handler }] of nodes.entries()) {
    starts.push(code.length);
    code.push({ op: 'iinc', slot: FUEL, amount: -1 }, load(FUEL), jump('ifle', nodes.length), load(STATE), {
      op: 'iadd',
    });
    code.push(
      load(STATE),
      pushInt(31),
      { op: 'imul' },
      pushInt(index),
      { op: 'iadd' },
      pushInt(1),
      { op: 'ishr' },
      store(STATE),
    );
    const start = code.length;
    if (handler !== null)
      code.push(pushInt(1), load(STATE), pushInt(12), { op: 'iand' }, { op: 'idiv' }, { op: 'pop' });
    const end = code.length;
    code.push(load(STATE), pushInt(0xff), { op: 'iand' }, pushInt(targets.length), { op: 'irem' });
    if (targets.length > 2) code.push(Object.assign(jump('switch'), { targets }));
    else code.push(jump('ifne', targets.at(-1)), jump('goto', targets[0]));
    if (handler === null) continue;
    handlers.push({ start, end, target: code.length, catchType: 'java/lang/ArithmeticException' });
    code.push({ op: 'pop' }, pushInt(-1), jump('goto', handler));
  }
  starts.push(code.length);
  code.push(load(STATE), { op: 'iadd' }, { op: 'ireturn' });
  for (const instruction of labelled) {
    const cases = instruction.targets?.map((node, key) => ({ key, target: starts[node] }));
    Object.assign(
      instruction,
      cases ? { cases, defaultTarget: cases[0].target } : { target: starts[instruction.node] },
    );
  }
  return functionOf('(I)I', code, handlers);
}

it('keeps the meaning of any control flow, with handlers and irreducible loops', () => {
  const styles = new Set();
  const property = fc.property(graphs, fc.array(fc.integer(), { minLength: 8, maxLength: 8 }), (nodes, inputs) => {
    const run = assemble(nodes);
    styles.add(/dispatch:|loop\d+:/.exec(String(run))?.[0].replace(/\d*:/, '') ?? 'straight');
    expect(inputs.map((input) => run(input))).toEqual(inputs.map((input) => walk(nodes, input)));
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
  expect(styles).toEqual(new Set(['straight', 'loop', 'dispatch']));
});

it('returns from a subroutine to each of its callers', () => {
  const run = functionOf('(I)I', [
    { op: 'jsr', target: 5 },
    { op: 'iinc', slot: STATE, amount: 1 },
    { op: 'jsr', target: 5 },
    load(STATE),
    { op: 'ireturn' },
    { op: 'astore', slot: 1 },
    load(STATE),
    pushInt(10),
    { op: 'imul' },
    store(STATE),
    { op: 'ret', slot: 1 },
  ]);
  expect(run(2)).toBe(210);
});

it('reads a local before a later instruction changes it', () => {
  const run = functionOf('(I)I', [
    load(0),
    { op: 'iinc', slot: 0, amount: 5 },
    load(0),
    { op: 'swap' },
    { op: 'isub' },
    { op: 'ireturn' },
  ]);
  expect(run(1)).toBe(5);
});
