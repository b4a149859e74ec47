// The call sites that Java compilers emit `invokedynamic` for. Their bootstrap methods are never run.
import { isReference, parseMethodDescriptor } from '../../classfile/descriptors.ts';
import type { CallSite, Constant } from '../../classfile/model.ts';
import { Enum } from '../../library/lang/Enum.ts';
import { notImplemented } from '../../library/lang/errors.ts';
import { areEqual, hashOf } from '../../runtime/objects.ts';
import { defineLambda } from '../link/lambdas.ts';
import { TypeTest } from '../link/TypeTest.ts';
import { quote } from '../Script.ts';
import { concatenate, textOf } from './concatenation.ts';
import type { Emitter } from './Emitter.ts';
import { translateInstruction } from './instructions.ts';
import { BOXES } from '../link/boxes.ts';
import { instanceTest } from './objects.ts';
import { handOver, plain, type Value } from './values.ts';

const BOOTSTRAPS = new Map<string, (emitter: Emitter, site: CallSite) => void>([
  ['java/lang/invoke/LambdaMetafactory', makeLambda],
  ['java/lang/invoke/StringConcatFactory', concatenate],
  ['java/lang/runtime/ObjectMethods', callRecordMethod],
  ['java/lang/runtime/SwitchBootstraps', findCase],
]);

export function invokeDynamic(emitter: Emitter, site: CallSite): void {
  const { owner, name } = site.bootstrap.member;
  const translate = BOOTSTRAPS.get(owner);
  if (!translate) throw notImplemented(`the bootstrap method ${owner.replaceAll('/', '.')}.${name}`);
  translate(emitter, site);
}

function makeLambda(emitter: Emitter, site: CallSite): void {
  const lambda = defineLambda(emitter.unit.method, site);
  const { parameters } = parseMethodDescriptor(site.descriptor);
  if (parameters.length === 0) {
    return emitter.push({ code: emitter.link(Reflect.construct(lambda.type, [])), effect: 'stable', isNonNull: true });
  }
  const captured = emitter.popAll(parameters.length).map((value, index) => handOver(value, parameters[index]));
  const code = `${emitter.link(lambda.overloadsOf('<init>')[0])}.code(new ${emitter.link(lambda.type)}(), ${captured.join(', ')})`;
  emitter.push({ code, effect: 'acts', isNonNull: true });
}

function callRecordMethod(emitter: Emitter, { name, args }: CallSite): void {
  emitter.settle();
  const [record, other] = emitter.popAll(name === 'equals' ? 2 : 1);
  const fields = args.flatMap((arg) => (arg.kind === 'methodHandle' ? [arg.member] : []));
  const { owner } = emitter.unit.method;
  const read = (object: Value, index: number): Value => {
    emitter.push({ ...object, isNonNull: true });
    translateInstruction(emitter, { op: 'getfield', field: fields[index] });
    return emitter.pop();
  };
  if (name === 'toString') {
    const parts = fields.map(
      (field, index) =>
        `${quote(`${index > 0 ? ', ' : ''}${field.name}=`)} + ${textOf(emitter, read(record, index), field.descriptor)}`,
    );
    emitter.push({ code: `(${[quote(`${owner.simpleName}[`), ...parts, "']'"].join(' + ')})`, effect: 'acts' });
  } else if (name === 'hashCode') {
    const hashes = fields.map(({ descriptor }, index) => hashCodeOf(emitter, read(record, index), descriptor));
    const code = hashes.reduce((before, hash) => `((${emitter.call(Math.imul, before, '31')} + ${hash}) | 0)`, '0');
    emitter.push({ code, effect: 'acts' });
  } else {
    // `Object.is` compares floating-point numbers as `Double.compare` does.
    const tests = fields.map(({ descriptor }, index) =>
      emitter.call(isReference(descriptor) ? areEqual : Object.is, read(record, index).code, read(other, index).code),
    );
    const code = `(${[instanceTest(emitter, `L${owner.name};`, other.code), ...tests].join(' && ')})`;
    emitter.push({ code, effect: 'acts', isBoolean: true });
  }
}

function hashCodeOf(emitter: Emitter, value: Value, descriptor: string): string {
  const box = BOXES.get(descriptor);
  if (!box) return emitter.call(hashOf, value.code);
  emitter.push(value);
  const method = { owner: box, name: 'hashCode', descriptor: `(${descriptor})I`, isInterface: false };
  translateInstruction(emitter, { op: 'invokestatic', method });
  return emitter.pop().code;
}

/** A switch with patterns asks for the first case, from a given one on, that fits a value. */
function findCase(emitter: Emitter, { args }: CallSite): void {
  const tests = args.map((label) => testForLabel(emitter, label));
  const find = (value: unknown, first: number): number => {
    if (value === null) return -1;
    const found = tests.findIndex((fits, index) => index >= first && fits(value));
    return found < 0 ? tests.length : found;
  };
  emitter.push({ code: emitter.call(find, ...emitter.popAll(2).map(plain)), effect: 'acts' });
}

function testForLabel({ linker }: Emitter, label: Constant): (value: unknown) => boolean {
  switch (label.kind) {
    case 'class': {
      const test = new TypeTest(linker, label.name[0] === '[' ? label.name : `L${label.name};`);
      return (value) => test.accepts(value);
    }
    case 'string':
      return (value) => (value instanceof Enum ? value.name() : value) === label.value;
    case 'int':
      return (value) => (value as { value?: unknown }).value === label.value;
    default:
      throw notImplemented('qualified enum constants in a switch with patterns');
  }
}
