// Random class files for property tests.
import fc, { type Arbitrary } from 'fast-check';
import type { Instruction } from './instructions.ts';
import { type Annotation, type ClassFile, type Code, type Constant, HANDLE_KINDS, type Literal } from './model.ts';
import type { MemberReference, Method, MethodHandle } from './model.ts';

const u2 = fc.nat(0xffff);
const few = <Item>(item: Arbitrary<Item>, minLength = 0): Arbitrary<Item[]> =>
  fc.array(item, { minLength, maxLength: 4 });
const constant = fc.constant;

/** Any UTF-16, zero and lone surrogates included. */
const text = fc.string({ unit: fc.oneof(fc.nat(0x7f), u2).map((unit) => String.fromCharCode(unit)) });
const className = fc.stringMatching(/^[a-z]{1,5}(\/[A-Zé$]{1,5}){0,2}$/);
const elementType = fc.oneof(
  fc.constantFrom(...'ZBCSIJFD'.split('')),
  className.map((name) => `L${name};`),
);
const fieldType = fc.tuple(fc.nat(2), elementType).map(([depth, element]) => '['.repeat(depth) + element);
const methodType = fc
  .tuple(few(fieldType), fc.oneof(fieldType, constant('V')))
  .map(([types, result]) => `(${types.join('')})${result}`);

const literal: Arbitrary<Literal> = fc.oneof(
  fc.record({ kind: constant('int'), value: fc.oneof(fc.integer({ min: -200, max: 200 }), fc.integer()) }),
  fc.record({ kind: constant('long'), value: fc.oneof(fc.bigInt(-2n, 2n), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)) }),
  fc.record({
    kind: fc.constantFrom('float', 'double'),
    value: fc.oneof(fc.constantFrom(-1, -0, 0, 1, 2), fc.float()),
  }),
  fc.record({ kind: constant('string'), value: text }),
);

const field: Arbitrary<MemberReference> = fc.record({
  owner: className,
  name: text,
  descriptor: fieldType,
  isInterface: constant(false),
});
const method: Arbitrary<MemberReference> = fc.record({
  owner: className,
  name: text,
  descriptor: methodType,
  isInterface: fc.boolean(),
});
const handle: Arbitrary<MethodHandle> = fc
  .constantFrom(...HANDLE_KINDS)
  .chain((op) =>
    fc.record({ kind: constant('methodHandle'), op: constant(op), member: op.includes('invoke') ? method : field }),
  );
const loadable: Arbitrary<Constant> = fc.oneof(
  literal,
  handle,
  fc.record({ kind: constant('class'), name: className }),
);

/** Its jumps go to the first `targets` instructions, the first of which is every switch's default. */
function instruction(targets: number): Arbitrary<Instruction> {
  const slot = fc.oneof(fc.nat(5), u2);
  const key = fc.oneof(fc.nat(8), fc.integer());
  const cases = fc
    .uniqueArray(fc.record({ key, target: fc.integer({ min: 1, max: targets - 1 }) }), {
      selector: (branch) => branch.key,
    })
    .map((branches) => branches.sort((one, other) => one.key - other.key));
  return fc.oneof(
    fc.record({ op: fc.constantFrom('nop', 'aconst_null', 'dup2_x1', 'lxor', 'i2s', 'athrow') }),
    fc.record({ op: constant('ldc'), constant: loadable }),
    fc.record({ op: fc.constantFrom('iload', 'dstore', 'aload', 'ret'), slot }),
    fc.record({ op: constant('iinc'), slot, amount: fc.integer({ min: -300, max: 300 }) }),
    fc.record({ op: fc.constantFrom('goto', 'jsr', 'ifeq', 'if_acmpne', 'ifnull'), target: fc.nat(targets - 1) }),
    fc.record({ op: constant('switch'), cases, defaultTarget: constant(0) }),
    fc.record({ op: fc.constantFrom('getfield', 'putstatic'), field }),
    fc.record({ op: fc.constantFrom('invokevirtual', 'invokestatic', 'invokeinterface'), method }),
    fc.record({
      op: constant('invokedynamic'),
      site: fc.record({ name: text, descriptor: methodType, bootstrap: handle, args: few(loadable) }),
    }),
    fc.record({ op: fc.constantFrom('new', 'checkcast', 'instanceof'), type: className }),
    fc.record({
      op: constant('newarray'),
      descriptor: fieldType.map((type) => `[[${type}`),
      dimensions: fc.constantFrom(1, 2),
    }),
    fc.record({ op: constant('newarray'), descriptor: elementType.map((type) => `[${type}`), dimensions: constant(1) }),
  );
}

const code: Arbitrary<Code> = fc.integer({ min: 2, max: 20 }).chain((length) => {
  const position = fc.nat(length - 1);
  const range = { start: position, end: constant(length + 1) };
  return fc.record({
    maxStack: u2,
    maxLocals: u2,
    instructions: fc
      .array(instruction(length), { minLength: length, maxLength: length })
      .map((body) => [...body, { op: 'return' } as const]),
    handlers: few(fc.record({ ...range, target: position, catchType: fc.option(className) })),
    lines: few(fc.record({ start: position, line: u2 })).map((lines) =>
      lines.sort((one, other) => one.start - other.start),
    ),
    locals: few(fc.record({ ...range, slot: u2, name: text, descriptor: fieldType })),
  });
});

const annotation: Arbitrary<Annotation> = fc.record({
  descriptor: fieldType,
  visible: constant(true),
  elements: few(
    fc.record({
      name: text,
      value: fc.record({
        kind: constant('array'),
        values: few(fc.record({ kind: constant('enum'), descriptor: fieldType, name: text })),
      }),
    }),
  ),
});

const optional = <Value>(value: Arbitrary<Value>): Arbitrary<Value | undefined> =>
  fc.option(value, { nil: undefined, freq: 2 });
const attributed = {
  signature: optional(text),
  deprecated: optional(constant(true)),
  annotations: optional(few(annotation, 1)),
};

const declaredMethod: Arbitrary<Method> = fc.record({
  ...attributed,
  access: u2,
  name: text,
  descriptor: methodType,
  code: optional(code),
  exceptions: optional(few(className, 1)),
  parameters: optional(few(fc.record({ name: fc.option(text), access: u2 }))),
  parameterAnnotations: optional(few(few(annotation, 1), 1)),
});

export const anyClassFile: Arbitrary<ClassFile> = fc.record({
  ...attributed,
  version: fc.integer({ min: 45, max: 65 }),
  access: u2,
  name: className,
  superName: fc.option(className),
  interfaces: few(className),
  fields: few(
    fc.record({ ...attributed, access: u2, name: text, descriptor: fieldType, constantValue: optional(literal) }),
  ),
  methods: few(declaredMethod),
  sourceFile: optional(text),
  innerClasses: optional(
    few(fc.record({ name: className, outerName: fc.option(className), simpleName: fc.option(text), access: u2 }), 1),
  ),
  enclosingMethod: optional(
    fc.record({ owner: className, method: fc.option(fc.record({ name: text, descriptor: methodType })) }),
  ),
  nestHost: optional(className),
  nestMembers: optional(few(className, 1)),
  permittedSubclasses: optional(few(className, 1)),
  recordComponents: optional(few(fc.record({ ...attributed, name: text, descriptor: fieldType }))),
});
