// Annotations as objects. Each gets a class of its own, whose methods return the annotation's elements.
import { classOfDescriptor } from '../../../classfile/descriptors.ts';
import type { Annotation, Attributed, ElementValue } from '../../../classfile/model.ts';
import { currentLinker } from '../../../launcher/linkers.ts';
import { newArray } from '../../../runtime/arrays.ts';
import { type Class, registerClass } from '../../../runtime/classes.ts';
import { isInstance, stringOf } from '../../../runtime/objects.ts';
import { Enum } from '../Enum.ts';

export const annotationsOf = (bearer: Attributed | undefined): object[] =>
  (bearer?.annotations ?? [])
    .filter(({ visible, descriptor }) => visible && currentLinker().find(classOfDescriptor(descriptor)))
    .map(objectOf);

export const findAnnotation = (bearer: Attributed | undefined, type: Class): object | null =>
  annotationsOf(bearer).find((annotation) => isInstance(annotation, type)) ?? null;

const objects = new WeakMap<Annotation, object>();

function objectOf(annotation: Annotation): object {
  if (!objects.has(annotation)) objects.set(annotation, makeObject(annotation));
  return objects.get(annotation)!;
}

function makeObject({ descriptor, elements }: Annotation): object {
  const declared = currentLinker().require(classOfDescriptor(descriptor));
  const members = declared.methods
    .filter(({ isAbstract }) => isAbstract)
    .map((method) => {
      const element = elements.find(({ name }) => name === method.name)?.value ?? method.declaration.annotationDefault;
      const key = declared.isLibrary ? method.name : method.key;
      return { name: method.name, key, read: (): unknown => valueOf(element!, method.type.result) };
    });
  class Instance {
    annotationType(): Class {
      return declared.type;
    }

    toString(): string {
      const shown = members.map(
        ({ name, read }) => (members.length === 1 && name === 'value' ? '' : `${name}=`) + show(read()),
      );
      return `@${declared.javaName}(${shown.join(', ')})`;
    }
  }
  for (const { key, read } of members) Object.defineProperty(Instance.prototype, key, { value: read });
  registerClass(Instance, { name: '$Proxy', isInterface: false, interfaces: [declared.type], origin: 'java' });
  return new Instance();
}

function valueOf(element: ElementValue, descriptor: string): unknown {
  const linker = currentLinker();
  switch (element.kind) {
    case 'constant':
      return element.tag === 'Z' ? element.constant.value !== 0 : element.constant.value;
    case 'enum':
      return Enum.valueOf(linker.typeOf(element.descriptor), element.name);
    case 'class':
      return linker.typeOf(element.descriptor);
    case 'annotation':
      return objectOf(element.annotation);
    case 'array': {
      const component = descriptor.slice(1);
      const values = element.values.map((value) => valueOf(value, component));
      return Object.assign(newArray(linker.typeOf(component), values.length), values);
    }
  }
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
  return isArray ? `{${Array.from(value as unknown[], show).join(', ')}}` : stringOf(value);
}
