// Lets the library, which calls methods by their plain names, reach a translated class's overrides.
import { classOfDescriptor, isReference } from '../../classfile/descriptors.ts';
import { Access } from '../../classfile/model.ts';
import { throwNotImplemented } from '../support.ts';
import { findInherited, type Member, suffixedName } from './binding.ts';
import type { LinkedClass } from './LinkedClass.ts';
import type { LinkedMethod } from './LinkedMethod.ts';
import type { Linker } from './Linker.ts';
import { TypeTest } from './TypeTest.ts';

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

/** Tells whether a value from TypeScript code can be a parameter of the type. */
function parameterTest(linker: Linker, descriptor: string): (value: unknown) => boolean {
  if (!isReference(descriptor)) {
    const expected = JAVASCRIPT_TYPES[descriptor] ?? 'number';
    return (value) => typeof value === expected;
  }
  const test = new TypeTest(linker, descriptor);
  return (value) => value === null || (isJavaObject(value) && test.accepts(value));
}

const isJavaObject = (value: unknown): boolean =>
  typeof value === 'object' || typeof value === 'string' || typeof value === 'function';

export function fitsArguments({ owner, type: { parameters } }: LinkedMethod, args: readonly unknown[]): boolean {
  const fits = (descriptor: string, index: number): boolean => parameterTest(owner.linker, descriptor)(args[index]);
  return parameters.length === args.length && parameters.every(fits);
}

/** As in Java, a varargs method is tried after all others. */
const FIXED_ARITY_RANK = 1000;

/** Higher for an overload that should get a call which several fit. A plain number means an `int`. */
function specificity({ real: { owner, type, isVarargs } }: Overload): number {
  const rank = (descriptor: string): number => {
    if (descriptor[0] === 'L') return owner.linker.find(classOfDescriptor(descriptor))?.supertypes.size ?? 0;
    return descriptor === 'I' ? 3 : 2;
  };
  return type.parameters.reduce((sum, descriptor) => sum + rank(descriptor), isVarargs ? 0 : FIXED_ARITY_RANK);
}

/** A method that looks at its arguments, and passes on to the library the calls that the class does not override. */
function dispatcher(heir: LinkedClass, overloads: readonly Overload[]): Member {
  const script = heir.linker.newScript();
  const branchFor = ({ real, override }: Overload): string => {
    const fixed = real.isVarargs ? real.type.parameters.slice(0, -1) : real.type.parameters;
    const rivals = overloads.filter((other) => canShareCalls(real, other.real));
    if (!rivals.some((rival) => rival.override)) return '';
    const tests = fixed.map((type, index) => `${script.link(parameterTest(heir.linker, type))}(args[${index}])`);
    const conditions = [
      `args.length ${real.isVarargs ? '>=' : '==='} ${fixed.length}`,
      ...(rivals.length > 1 ? tests : []),
    ];
    const passed = [
      ...fixed.map((_, index) => `args[${index}]`),
      ...(real.isVarargs ? [`args.slice(${fixed.length})`] : []),
    ];
    const action = override ? `return this.${override.key}(${passed.join(', ')});` : 'break overrides;';
    return `if (${conditions.join(' && ')}) ${action}`;
  };
  const branches = overloads.toSorted((left, right) => specificity(right) - specificity(left)).map(branchFor);
  const rest = `return ${script.link(inheritedMember(heir, overloads[0].real))}.apply(this, args);`;
  return script.evaluate(`function (...args) {\noverrides: {\n${branches.join('\n')}\n}\n${rest}\n}`) as Member;
}

const canShareCalls = (left: LinkedMethod, right: LinkedMethod): boolean =>
  left.isVarargs || right.isVarargs || left.type.parameters.length === right.type.parameters.length;

function inheritedMember(heir: LinkedClass, { name, owner }: LinkedMethod): Member {
  return findInherited(heir, [name])?.member ?? ((): never => throwNotImplemented(`${owner.javaName}.${name}`));
}
