// The `toString`, `hashCode` and `equals` that a record gets for free.
import { descriptorOfClass, isReference } from '../../classfile/descriptors.ts';
import type { CallSite, MemberReference } from '../../classfile/model.ts';
import { areEqual, hashOf } from '../../runtime/objects.ts';
import { BOXES } from '../link/boxes.ts';
import { quote } from '../Script.ts';
import { invoke } from './calls.ts';
import { textOf } from './concatenation.ts';
import type { Emitter } from './Emitter.ts';
import { accessField } from './fields.ts';
import { instanceTest } from './objects.ts';
import type { Value } from './values.ts';

export function callRecordMethod(emitter: Emitter, { name, args }: CallSite): void {
  const components = args.flatMap((arg) => (arg.kind === 'methodHandle' ? [arg.member] : []));
  emitter.settle();
  const top = emitter.pop();
  if (name === 'toString') emitter.push({ code: describe(emitter, components, top), effect: 'acts' });
  else if (name === 'hashCode') emitter.push({ code: hash(emitter, components, top), effect: 'acts' });
  else emitter.push({ code: compare(emitter, components, emitter.pop(), top), effect: 'acts', isBoolean: true });
}

function read(emitter: Emitter, record: Value, component: MemberReference): Value {
  emitter.push({ ...record, isNonNull: true });
  accessField(emitter, 'getfield', component);
  return emitter.pop();
}

function describe(emitter: Emitter, components: MemberReference[], record: Value): string {
  const parts = components.flatMap((component, index) => [
    quote(`${index > 0 ? ', ' : ''}${component.name}=`),
    textOf(emitter, read(emitter, record, component), component.descriptor),
  ]);
  return `(${[quote(`${emitter.unit.method.owner.simpleName}[`), ...parts, quote(']')].join(' + ')})`;
}

function hash(emitter: Emitter, components: MemberReference[], record: Value): string {
  const hashes = components.map((component) => {
    const value = read(emitter, record, component);
    const box = BOXES.get(component.descriptor);
    if (!box) return emitter.call(hashOf, value.code);
    emitter.push(value);
    const descriptor = `(${component.descriptor})I`;
    invoke(emitter, 'invokestatic', { owner: box, name: 'hashCode', descriptor, isInterface: false });
    return emitter.pop().code;
  });
  return hashes.reduce((before, next) => `((${emitter.call(Math.imul, before, '31')} + ${next}) | 0)`, '0');
}

function compare(emitter: Emitter, components: MemberReference[], record: Value, other: Value): string {
  const tests = components.map((component) => {
    const values = [record, other].map((object) => read(emitter, object, component).code);
    // `Object.is` treats floating-point numbers as `Double.compare` does.
    return emitter.call(isReference(component.descriptor) ? areEqual : Object.is, ...values);
  });
  const isSameClass = instanceTest(emitter, descriptorOfClass(emitter.unit.method.owner.name), other.code);
  return `(${[isSameClass, ...tests].join(' && ')})`;
}
