// The methods that a class could override, and the code that overrides one.
import { Flag, has } from '../compiler/model/flags.ts';
import { objectType } from '../compiler/model/library.ts';
import type { ClassSymbol, MethodSymbol } from '../compiler/model/symbols.ts';
import { booleanType, type Type, voidType } from '../compiler/model/types.ts';
import { findMethods, implementationOf, isInheritedIn, isSubsignature, methodType } from '../compiler/types/members.ts';
import { allSupertypes } from '../compiler/types/supertypes.ts';
import { INDENT } from './edits.ts';
import type { Snapshot } from './Snapshot.ts';
import { parameterNamesOf } from './symbols.ts';
import { type ClassNamer, methodText } from './typeText.ts';

/** The inherited methods, nearest first, with the types that they have in this class. */
export function overridableIn(symbol: ClassSymbol): MethodSymbol[] {
  const inherited = allSupertypes(symbol).flatMap((owner) => owner.methods());
  const names = new Set(inherited.filter(({ isConstructor }) => !isConstructor).map(({ name }) => name));
  return [...names].flatMap((name) =>
    findMethods(symbol.type, name)
      .map((method) => method.withType(methodType(symbol.type, method)))
      .filter((method, _, all) => method === all.find(({ type }) => isSubsignature(type, method.type)))
      .filter((method) => method.owner !== symbol && isInheritedIn(method, symbol))
      .filter((method) => !has(method, Flag.Static | Flag.Final))
      .filter((method) => method.owner !== objectType.symbol || has(method, Flag.Public)),
  );
}

export function unimplementedIn(symbol: ClassSymbol): MethodSymbol[] {
  return overridableIn(symbol).filter(({ declared }) =>
    has(implementationOf(declared, symbol) ?? declared, Flag.Abstract),
  );
}

export function overrideText(snapshot: Snapshot, method: MethodSymbol, nameOf: ClassNamer, body: string): string {
  const access = has(method, Flag.Protected) ? 'protected' : 'public';
  const heading = methodText(method, method.name, parameterNamesOf(snapshot, method), nameOf);
  const { returnType } = method.type;
  const result = returnType === voidType ? [] : [`${INDENT}return ${zeroOf(returnType)};`];
  return ['@Override', `${access} ${heading} {`, INDENT + body, ...result, '}'].join('\n');
}

function zeroOf(type: Type): string {
  if (type === booleanType) return 'false';
  return type.kind === 'primitive' ? '0' : 'null';
}
