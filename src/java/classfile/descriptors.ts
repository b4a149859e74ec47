// Type descriptors such as `I`, `[J` and `(Ljava/lang/String;)V` (JVMS 4.3).
import type { Prefix } from './instructions.ts';

const FIELD_TYPE = String.raw`\[*(?:[BCDFIJSZ]|L[^.;[]+;)`;
const FIELD_TYPES = new RegExp(FIELD_TYPE, 'g');
const FIELD_DESCRIPTOR = new RegExp(`^${FIELD_TYPE}$`);
const METHOD_DESCRIPTOR = new RegExp(String.raw`^\(((?:${FIELD_TYPE})*)\)(${FIELD_TYPE}|V)$`);

export const PRIMITIVE_NAMES: Readonly<Record<string, string>> = {
  Z: 'boolean',
  B: 'byte',
  C: 'char',
  S: 'short',
  I: 'int',
  J: 'long',
  F: 'float',
  D: 'double',
  V: 'void',
};

export interface MethodType {
  readonly parameters: readonly string[];
  readonly result: string;
}

export const isFieldDescriptor = (text: string): boolean => FIELD_DESCRIPTOR.test(text);
export const isMethodDescriptor = (text: string): boolean => METHOD_DESCRIPTOR.test(text);

export function parseMethodDescriptor(descriptor: string): MethodType {
  const [, parameters, result] = METHOD_DESCRIPTOR.exec(descriptor)!;
  return { parameters: parameters.match(FIELD_TYPES) ?? [], result };
}

export const methodDescriptor = (parameters: readonly string[], result: string): string =>
  `(${parameters.join('')})${result}`;

export const isReference = (descriptor: string): boolean => descriptor[0] === 'L' || descriptor[0] === '[';

/** How many slots a value fills. */
export function slotsOf(descriptor: string): number {
  if (descriptor === 'V') return 0;
  return descriptor === 'J' || descriptor === 'D' ? 2 : 1;
}

export const totalSlots = (descriptors: readonly string[]): number =>
  descriptors.reduce((slots, descriptor) => slots + slotsOf(descriptor), 0);

const PREFIXES: Readonly<Record<string, Prefix>> = { Z: 'i', B: 'i', C: 'i', S: 'i', I: 'i', J: 'l', F: 'f', D: 'd' };

export const prefixOf = (descriptor: string): Prefix => PREFIXES[descriptor] ?? 'a';

/** From a name as instructions give it, where an array already goes by its descriptor. */
export const descriptorOfClass = (name: string): string => (name[0] === '[' ? name : `L${name};`);

export const classOfDescriptor = (descriptor: string): string =>
  descriptor[0] === 'L' ? descriptor.slice(1, -1) : descriptor;

/** Such as `int` or `java.util.Map$Entry[]`. */
export function typeNameOf(descriptor: string): string {
  if (descriptor[0] === '[') return `${typeNameOf(descriptor.slice(1))}[]`;
  return PRIMITIVE_NAMES[descriptor] ?? classOfDescriptor(descriptor).replaceAll('/', '.');
}

/** The internal name of a class's package; empty for the unnamed one. */
export const packageOf = (className: string): string => className.slice(0, Math.max(className.lastIndexOf('/'), 0));
