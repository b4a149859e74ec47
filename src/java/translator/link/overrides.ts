// Lets the library, which calls methods by their plain names, reach a translated class's overrides.
import { classOfDescriptor, isReference } from '../../classfile/descriptors.ts';
import { Access } from '../../classfile/model.ts';
import { isInstance } from '../../runtime/objects.ts';
import { throwNotImplemented } from '../support.ts';
import { findInherited, type Member, suffixedName } from './binding.ts';
import type { LinkedClass } from './LinkedClass.ts';
import type { LinkedMethod } from './LinkedMethod.ts';

interface Overload {
  readonly real: LinkedMethod;
  readonly override: LinkedMethod | undefined;
}

type Define = (name: string, make: () => Member) => void;

/** A method counts only if both its name and its descriptor are those of a library method. */
export function exposeOverrides(heir: LinkedClass, methods: readonly LinkedMethod[], define: Define): void {
  for (const name of new Set(methods.map((method) => method.name))) {
    const overloads = overloadsOf(heir, name, methods);
    const overridden = overloads.filter(({ override }) => override);
    if (overridden.length === 0) continue;
    const isSimple = overloads.length === 1 && !overloads[0].real.isVarargs;
    define(name, () => (isSimple ? overloads[0].override!.code : dispatcher(heir, overloads)));
    for (const { real, override } of overridden) {
      if (suffixedName(real) !== name) define(suffixedName(real), () => override!.code);
    }
  }
}

/** One for each list of parameters that the library has under this name. */
function overloadsOf(heir: LinkedClass, name: string, methods: readonly LinkedMethod[]): Overload[] {
  const overloads = new Map<string, Overload>();
  for (const real of heir.overloadsOf(name)) {
    if (!real.owner.isLibrary || !real.isVirtual) continue;
    const parameters = real.type.parameters.join('');
    const override = methods.find(({ signature }) => signature === real.signature);
    const earlier = overloads.get(parameters)?.override;
    // A bridge would only pass the call on.
    if (!earlier || (override && earlier.has(Access.BRIDGE))) overloads.set(parameters, { real, override });
  }
  return [...overloads.values()];
}

const JAVASCRIPT_TYPES: Readonly<Record<string, string>> = { Z: 'boolean', J: 'bigint' };

export function fitsArguments({ owner, type: { parameters } }: LinkedMethod, args: readonly unknown[]): boolean {
  const fits = (descriptor: string, index: number): boolean =>
    isReference(descriptor)
      ? args[index] === null || (isJavaObject(args[index]) && isInstance(args[index], owner.linker.typeOf(descriptor)))
      : typeof args[index] === (JAVASCRIPT_TYPES[descriptor] ?? 'number');
  return parameters.length === args.length && parameters.every(fits);
}

const isJavaObject = (value: unknown): boolean => /^(object|string|function)$/.test(typeof value);

/** Higher for an overload that should get a call which several fit. A plain number means an `int`. */
function specificity({ real: { owner, type } }: Overload): number {
  const rank = (descriptor: string): number => {
    if (descriptor[0] === 'L') return owner.linker.find(classOfDescriptor(descriptor))?.supertypes.size ?? 0;
    return descriptor === 'I' ? 3 : 2;
  };
  return type.parameters.reduce((sum, descriptor) => sum + rank(descriptor), 0);
}

/** A method that looks at its arguments, and passes on to the library the calls that the class does not override. */
function dispatcher(heir: LinkedClass, overloads: readonly Overload[]): Member {
  const script = heir.linker.newScript();
  const count = ({ real }: Overload): number => real.type.parameters.length;
  const ranked = overloads.toSorted((left, right) => specificity(right) - specificity(left));
  const branches = ranked.map((overload) => {
    const { real, override } = overload;
    const rivals = overloads.filter((other) => count(other) === count(overload));
    if (real.isVarargs || !rivals.some((rival) => rival.override)) return '';
    const test = rivals.length > 1 ? ` && ${script.link(fitsArguments)}(${script.link(real)}, args)` : '';
    const action = override ? `return this.${override.key}(...args);` : 'break overrides;';
    return `if (args.length === ${count(overload)}${test}) ${action}`;
  });
  for (const overload of ranked.filter(({ real, override }) => real.isVarargs && override)) {
    const fixed = count(overload) - 1;
    const others = ranked.filter((other) => other !== overload).map(({ real }) => script.link(real));
    const isOther = `[${others.join(', ')}].some((other) => ${script.link(fitsArguments)}(other, args))`;
    branches.push(
      `if (!${isOther}) return this.${overload.override!.key}(...args.slice(0, ${fixed}), args.slice(${fixed}));`,
    );
  }
  const rest = `return ${script.link(inheritedMember(heir, overloads[0].real))}.apply(this, args);`;
  return script.evaluate(`function (...args) {\noverrides: {\n${branches.join('\n')}\n}\n${rest}\n}`) as Member;
}

function inheritedMember(heir: LinkedClass, { name, owner }: LinkedMethod): Member {
  return findInherited(heir, [name])?.member ?? ((): never => throwNotImplemented(`${owner.javaName}.${name}`));
}
