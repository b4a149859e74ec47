// Whether all that a class inherits fits together.
import { message } from '../diagnostics/message.ts';
import { describe, kindName } from '../diagnostics/render.ts';
import type { SourceClass } from '../enter/SourceClass.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, MethodSymbol } from '../model/symbols.ts';
import type { ClassType } from '../model/types.ts';
import { report } from '../scope/Scope.ts';
import {
  areOverrideEquivalent,
  implementationOf,
  isReturnSubstitutable,
  methodType,
  overrides,
} from '../types/members.ts';
import { isErroneous } from '../types/substitution.ts';
import { areSame } from '../types/subtyping.ts';
import { directSupertypes, isSubclass } from '../types/supertypes.ts';
import { checkOverride } from './overriding.ts';

export function checkInheritedMethods(source: SourceClass): void {
  const { symbol, declaration, bodyScope: scope } = source;
  const open = supertypesInOrder(symbol)
    .flatMap((owner) => (has(owner, Flag.Abstract) || owner === symbol ? owner.methods().toReversed() : []))
    .filter((method) => has(method, Flag.Abstract | Flag.Default));
  const missing = has(symbol, Flag.Abstract)
    ? undefined
    : open.find((method) => has(method, Flag.Abstract) && !isImplemented(method, symbol, open));
  if (missing && declaration.form === 'enum' && !has(symbol, Flag.Final) && everyConstantHasBody(source)) {
    symbol.header.flags |= Flag.Abstract;
  } else if (missing) {
    const seen = missing.withType(methodType(symbol.type, missing));
    report(
      scope,
      declaration,
      message`${symbol} is not abstract and does not override abstract method ${seen} in ${missing.owner}`,
    );
  }
  checkUnrelatedMethods(source, open);
  for (const method of open) {
    const implementation =
      has(method, Flag.Abstract) && method.owner !== symbol ? implementationOf(method, symbol) : undefined;
    if (!implementation || implementation.owner.isInterface !== symbol.isInterface) continue;
    // What a superclass has already implemented was checked there.
    if (implementation.owner !== symbol && isSubclass(implementation.owner, method.owner)) continue;
    checkOverride(
      source.methodScopes.get(implementation.declaration!) ?? scope,
      declaration,
      implementation,
      method,
      symbol,
    );
  }
}

/** Depth first, the superclass before the interfaces, which decides the missing method that javac names. */
function supertypesInOrder(symbol: ClassSymbol): ClassSymbol[] {
  return [...new Set([symbol, ...directSupertypes(symbol.erasure).flatMap((type) => supertypesInOrder(type.symbol))])];
}

function everyConstantHasBody({ declaration }: SourceClass): boolean {
  return declaration.members.every(
    (member) =>
      member.kind !== 'Variable' ||
      !has(member.modifiers, Flag.Enum) ||
      (member.initializer?.kind === 'NewObject' && member.initializer.body),
  );
}

function isImplemented(method: MethodSymbol, origin: ClassSymbol, open: readonly MethodSymbol[]): boolean {
  const found = implementationOf(method, origin);
  if (found && found !== method)
    return (
      has(found, Flag.Abstract) ||
      isReturnSubstitutable(methodType(origin.type, found), methodType(origin.type, method))
    );
  return !found && open.some((other) => isMoreSpecific(other, method, origin));
}

function isMoreSpecific(one: MethodSymbol, other: MethodSymbol, origin: ClassSymbol): boolean {
  return (
    one.name === other.name &&
    one.owner !== other.owner &&
    isSubclass(one.owner, other.owner) &&
    overrides(one, other, origin)
  );
}

/** Two methods with one signature from unrelated interfaces need an override, unless both are abstract and agree. */
function checkUnrelatedMethods(
  { symbol, declaration, bodyScope: scope }: SourceClass,
  open: readonly MethodSymbol[],
): void {
  const inherited = open.filter((method) => method.owner.isInterface && method.owner !== symbol);
  for (const [index, one] of inherited.entries()) {
    for (const other of inherited.slice(index + 1)) {
      if (one.name !== other.name || one.owner === other.owner) continue;
      const [first, second] = [one, other].map((method) => methodType(symbol.type, method));
      const isSettled = (method: MethodSymbol): boolean =>
        implementationOf(method, symbol) !== undefined || open.some((each) => isMoreSpecific(each, method, symbol));
      if (!areOverrideEquivalent(first, second) || isSettled(one) || isSettled(other)) continue;

      const signature = message`${one.name}(${first.parameters})`;
      const defaults = [one, other].filter((method) => has(method, Flag.Default)).length;
      if (defaults > 0) {
        const what = defaults === 2 ? 'unrelated defaults' : 'abstract and default';
        report(
          scope,
          declaration,
          message`types ${one.owner} and ${other.owner} are incompatible;\n${kindName(symbol)} ${symbol} inherits ${what} for ${signature} from types ${one.owner} and ${other.owner}`,
        );
      } else if (!isReturnSubstitutable(first, second) && !isReturnSubstitutable(second, first)) {
        report(
          scope,
          declaration,
          message`types ${other.owner} and ${one.owner} are incompatible;\nboth define ${signature}, but with unrelated return types`,
        );
      }
    }
  }
}

/** A class cannot have two parameterisations of one interface as supertypes (JLS 8.1.5). */
export function checkSupertypeArguments({ symbol, declaration, bodyScope: scope }: SourceClass): void {
  const seen = new Map<ClassSymbol, ClassType>();
  const visit = (type: ClassType): void => {
    const earlier = seen.get(type.symbol);
    seen.set(type.symbol, earlier ?? type);
    if (!earlier) return directSupertypes(type).toReversed().forEach(visit);
    if (areSame(earlier.typeArguments, type.typeArguments) || isErroneous(type) || isErroneous(earlier)) return;
    report(
      scope,
      declaration,
      message`${type.symbol} cannot be inherited with different arguments: <${describe(earlier.typeArguments, 'qualified')}> and <${describe(type.typeArguments, 'qualified')}>`,
    );
  };
  visit(symbol.type);
}
