// The methods of `Class` that find members. A class written in TypeScript shows none.
import { Access } from '../../../classfile/model.ts';
import { currentLinker } from '../../../launcher/linkers.ts';
import type { Class } from '../../../runtime/classes.ts';
import { nameOfClass } from '../../../runtime/objects.ts';
import type { LinkedClass } from '../../../translator/link/LinkedClass.ts';
import type { LinkedMethod } from '../../../translator/link/LinkedMethod.ts';
import { NoSuchFieldException, NoSuchMethodException } from '../exceptions.ts';
import type { AccessibleObject } from './AccessibleObject.ts';
import { Constructor, type Executable, Method } from './executables.ts';
import { Field } from './Field.ts';

const isPublic = (member: AccessibleObject): boolean => (member.getModifiers() & Access.PUBLIC) !== 0;

const declaredIn = (type: Class): LinkedMethod[] => currentLinker().classOf(type)?.methods ?? [];

function supertypesOf(type: Class): LinkedClass[] {
  const linked = currentLinker().classOf(type);
  return [...(linked?.supertypes ?? [])].filter(({ isInterface }) => isInterface || !linked!.isInterface);
}

const asMethods = (methods: LinkedMethod[]): Method[] =>
  methods.filter(({ name }) => !name.startsWith('<')).map(({ owner, declaration }) => new Method(owner, declaration));

function withParameters<Found extends Executable>(candidates: Found[], wanted: Class[], name: string): Found {
  const fitting = candidates.filter((candidate) => {
    const types = candidate.getParameterCount() === wanted.length ? candidate.getParameterTypes() : undefined;
    return types?.every((type, index) => type === wanted[index]);
  });
  if (fitting.length > 0) return fitting.find((found) => !found.isSynthetic()) ?? fitting[0];
  throw new NoSuchMethodException(`${name}(${wanted.map((type) => type && nameOfClass(type)).join(',')})`);
}

export const getDeclaredConstructors = (type: Class): Constructor[] =>
  declaredIn(type)
    .filter(({ isConstructor }) => isConstructor)
    .map(({ owner, declaration }) => new Constructor(owner, declaration));

export const getConstructors = (type: Class): Constructor[] => getDeclaredConstructors(type).filter(isPublic);

export const getDeclaredConstructor = (type: Class, ...parameters: Class[]): Constructor =>
  withParameters(getDeclaredConstructors(type), parameters, `${nameOfClass(type)}.<init>`);

export const getConstructor = (type: Class, ...parameters: Class[]): Constructor =>
  withParameters(getConstructors(type), parameters, `${nameOfClass(type)}.<init>`);

export const getDeclaredMethods = (type: Class): Method[] => asMethods(declaredIn(type));

export function getMethods(type: Class): Method[] {
  const [linked, ...above] = supertypesOf(type);
  const all = linked ? [linked, ...above].flatMap(({ methods }) => methods) : [];
  return asMethods(all.filter((method) => linked.findMethod(method) === method)).filter(isPublic);
}

function methodNamed(methods: Method[], type: Class, name: string, parameters: Class[]): Method {
  const named = methods.filter((method) => method.getName() === name);
  return withParameters(named, parameters, `${nameOfClass(type)}.${name}`);
}

export const getDeclaredMethod = (type: Class, name: string, ...parameters: Class[]): Method =>
  methodNamed(getDeclaredMethods(type), type, name, parameters);

export const getMethod = (type: Class, name: string, ...parameters: Class[]): Method =>
  methodNamed(getMethods(type), type, name, parameters);

const fieldsOf = (owner: LinkedClass): Field[] => owner.file.fields.map((field) => new Field(owner, field));

export const getDeclaredFields = (type: Class): Field[] => supertypesOf(type).slice(0, 1).flatMap(fieldsOf);

export const getFields = (type: Class): Field[] => supertypesOf(type).flatMap(fieldsOf).filter(isPublic);

function fieldNamed(fields: Field[], name: string): Field {
  const found = fields.find((field) => field.getName() === name);
  if (!found) throw new NoSuchFieldException(name);
  return found;
}

export const getDeclaredField = (type: Class, name: string): Field => fieldNamed(getDeclaredFields(type), name);

export const getField = (type: Class, name: string): Field => fieldNamed(getFields(type), name);
