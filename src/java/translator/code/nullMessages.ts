// The messages of the NullPointerExceptions that the JVM itself throws.
import { descriptorOfClass, parseMethodDescriptor, slotsOf, typeNameOf } from '../../classfile/descriptors.ts';
import type { MemberReference } from '../../classfile/model.ts';
import type { LinkedMethod } from '../link/LinkedMethod.ts';
import type { Value } from './values.ts';

export function nullMessage(action: string, { label, isResult }: Value): string {
  if (label === undefined) return `Cannot ${action}`;
  return `Cannot ${action} because ${isResult ? 'the return value of ' : ''}"${label}" is null`;
}

/** Such as `java.util.Map.get(Object)`. */
export function describeMethod({ owner, name, descriptor }: MemberReference): string {
  const shorten = (type: string): string => typeNameOf(type).replace(/^java\.lang\.(?=(Object|String)\b)/, '');
  const parameters = parseMethodDescriptor(descriptor).parameters.map(shorten);
  return `${shorten(descriptorOfClass(owner))}.${name}(${parameters.join(', ')})`;
}

export function describeLocal(method: LinkedMethod, slot: number, position: number): string {
  const named = method.body.locals.find(
    (local) => local.slot === slot && local.start <= position && position <= local.end,
  );
  if (named) return named.name;
  if (slot === 0 && !method.isStatic) return 'this';
  let parameterSlot = method.isStatic ? 0 : 1;
  for (const [index, type] of method.type.parameters.entries()) {
    if (parameterSlot === slot && !isAssignedBefore(method, slot, position)) return `<parameter${index + 1}>`;
    parameterSlot += slotsOf(type);
  }
  return `<local${slot}>`;
}

const firstAssignments = new WeakMap<LinkedMethod, Map<number, number>>();

function isAssignedBefore(method: LinkedMethod, slot: number, position: number): boolean {
  if (!firstAssignments.has(method)) {
    const stores = method.body.instructions.flatMap((instruction, at): [number, number][] =>
      'slot' in instruction && instruction.op.endsWith('store') ? [[instruction.slot, at]] : [],
    );
    firstAssignments.set(method, new Map(stores.reverse()));
  }
  return (firstAssignments.get(method)!.get(slot) ?? Infinity) < position;
}
