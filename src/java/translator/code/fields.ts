import { typeNameOf } from '../../classfile/descriptors.ts';
import type { FieldOp } from '../../classfile/instructions.ts';
import { Access, type MemberReference } from '../../classfile/model.ts';
import { IncompatibleClassChangeError, NoSuchFieldError, notImplemented } from '../../library/lang/errors.ts';
import { primitiveClasses } from '../../runtime/arrays.ts';
import { fieldKeyOf } from '../link/binding.ts';
import { BOXES } from '../link/boxes.ts';
import type { LinkedClass } from '../link/LinkedClass.ts';
import { TranslatedClass } from '../link/TranslatedClass.ts';
import { quote } from '../Script.ts';
import { type Emitter, localName } from './Emitter.ts';
import { requireMember } from './libraryCalls.ts';
import { ensureInitialised } from './objects.ts';
import { handOver, traitsOf } from './values.ts';

export function accessField(emitter: Emitter, op: FieldOp, reference: MemberReference): void {
  const named = emitter.linker.require(reference.owner);
  const { owner, field } = named.findField(reference) ?? {};
  if (!owner || !field) throw new NoSuchFieldError(reference.name);
  const isStatic = op.endsWith('static');
  if (isStatic !== Boolean(field.access & Access.STATIC)) {
    const expected = isStatic ? 'static' : 'non-static';
    throw new IncompatibleClassChangeError(`Expected ${expected} field ${named.javaName}.${field.name}`);
  }
  const key = owner instanceof TranslatedClass ? owner.keyOf(field) : fieldKeyOf(owner, field.name);
  if (isStatic) accessStatic(emitter, op, reference, owner, key);
  else if (op === 'getfield') getField(emitter, reference, owner, key);
  else putField(emitter, reference, owner, key);
}

function accessStatic(emitter: Emitter, op: FieldOp, field: MemberReference, owner: LinkedClass, key: string): void {
  ensureInitialised(emitter, owner);
  const place = `${emitter.link(staticsOf(owner, key))}[${quote(key)}]`;
  if (op === 'putstatic') return emitter.emit(`${place} = ${handOver(emitter.pop(), field.descriptor)};`);
  const label = `${typeNameOf(`L${field.owner};`)}.${field.name}`;
  emitter.push({ code: place, effect: 'reads', label, ...traitsOf(field.descriptor) });
}

function staticsOf(owner: LinkedClass, key: string): object {
  if (owner instanceof TranslatedClass) return owner.statics;
  // `int.class` is compiled to `Integer.TYPE`.
  const [primitive] = [...BOXES].find(([, box]) => box === owner.name) ?? [];
  if (primitive && key === 'TYPE') return { TYPE: primitiveClasses.get(primitive) };
  if (key in owner.type) return owner.type;
  throw notImplemented(`${owner.javaName}.${key}`);
}

function getField(emitter: Emitter, field: MemberReference, owner: LinkedClass, key: string): void {
  const object = emitter.pop();
  const action = `read field "${field.name}"`;
  const isOurs = owner instanceof TranslatedClass;
  const checked = isOurs
    ? emitter.nonNull(object, action)
    : requireMember(emitter, object, key, action, `${owner.javaName}.${field.name}`);
  emitter.push({
    code: `${checked}[${quote(key)}]`,
    effect: isOurs && object.isNonNull && object.effect !== 'acts' ? 'reads' : 'acts',
    label: object.label === undefined ? field.name : `${object.label}.${field.name}`,
    ...traitsOf(field.descriptor),
  });
}

function putField(emitter: Emitter, field: MemberReference, owner: LinkedClass, key: string): void {
  const [target, source] = emitter.peek(2);
  if (!target.isNonNull && source.effect === 'acts') emitter.settle();
  const [object, value] = emitter.popAll(2);
  const code = handOver(value, field.descriptor);
  if (object.slot === 0 && isBeforeLibraryConstructor(emitter, owner)) {
    const { earlyFields, variables } = emitter.unit;
    const waiting = `early${earlyFields.length}`;
    variables.add(waiting);
    earlyFields.push(`${localName(0)}[${quote(key)}] = ${waiting};`);
    emitter.emit(`${waiting} = ${code};`);
  } else {
    emitter.emit(`${emitter.nonNull(object, `assign field "${field.name}"`)}[${quote(key)}] = ${code};`);
  }
}

/** An inner class stores its outer object and captured variables before it calls `super(...)`. */
function isBeforeLibraryConstructor({ unit: { method }, position }: Emitter, owner: LinkedClass): boolean {
  if (!method.isConstructor || owner !== method.owner || !method.owner.libraryBase) return false;
  let unconstructed = 1;
  for (const instruction of method.body.instructions.slice(0, position)) {
    if (instruction.op === 'new') unconstructed++;
    if ('method' in instruction && instruction.method.name === '<init>' && --unconstructed === 0) return false;
  }
  return true;
}
