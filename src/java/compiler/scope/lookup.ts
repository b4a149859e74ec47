import type { Message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, Member, VariableSymbol } from '../model/symbols.ts';
import type { Type, TypeVariable } from '../model/types.ts';
import { classBounds } from '../types/supertypes.ts';
import { accessDenied, isAccessible } from './access.ts';
import { ambiguous, beforeSuper, notStatic } from './problems.ts';
import type { Local, Scope } from './Scope.ts';

/** What a name means. With a `problem`, it may not be used that way. */
export interface Meaning<Found> {
  readonly symbol: Found;
  /** The enclosing or imported class in which a simple name was found. */
  readonly site?: ClassSymbol;
  readonly problem?: Message;
  /** It is out of reach, so anything else of that name takes precedence. */
  readonly isHidden?: boolean;
}

/** Why an enclosing class's instance is not at hand. */
export type Barrier = 'static' | 'prologue' | undefined;

/**
 * Goes outward through the locals and the classes around some code, until one of the searches gives a result.
 * Each is told what stands between the code and the instance or the variable.
 */
export function searchOutward<Result>(
  scope: Scope,
  inClass: (symbol: ClassSymbol, barrier: Barrier) => Result | undefined,
  inLocal?: (symbol: Local, barrier: Barrier) => Result | undefined,
): Result | undefined {
  let barrier: Barrier;
  for (let link = scope.names; link; link = link.outer) {
    if (link.kind === 'static' || link.kind === 'prologue') {
      if (barrier !== 'static') barrier = link.kind;
      continue;
    }
    const found = link.kind === 'members' ? inClass(link.symbol, barrier) : inLocal?.(link.symbol, barrier);
    if (found) return found;
    if (link.kind === 'members' && barrier === 'prologue') barrier = undefined;
  }
  return undefined;
}

export function barrierProblem(member: Member, barrier: Barrier): Message | undefined {
  if (!barrier || has(member, Flag.Static)) return undefined;
  return barrier === 'static' ? notStatic(member) : beforeSuper(member.kind === 'method' ? 'this' : member);
}

export function findVariable(scope: Scope, name: string): Meaning<VariableSymbol> | undefined {
  let hidden: Meaning<VariableSymbol> | undefined;
  const found = searchOutward<Meaning<VariableSymbol>>(
    scope,
    (site, barrier) => {
      const field = findField(scope, site.type, name);
      if (field?.isHidden) hidden ??= field;
      return !field || field.isHidden
        ? undefined
        : { ...field, site, problem: field.problem ?? barrierProblem(field.symbol, barrier) };
    },
    (symbol, barrier) => {
      if (symbol.kind !== 'value' || symbol.name !== name) return undefined;
      return { symbol, problem: barrier === 'static' ? notStatic(symbol) : undefined };
    },
  );
  return found ?? scope.file.findField(name) ?? hidden;
}

export function findType(scope: Scope, name: string): Meaning<ClassSymbol | TypeVariable> | undefined {
  let hidden: Meaning<ClassSymbol> | undefined;
  const found = searchOutward<Meaning<ClassSymbol | TypeVariable>>(
    scope,
    (site) => {
      const member = findMemberClass(scope, site.type, name);
      if (member?.isHidden) hidden ??= member;
      return !member || member.isHidden ? undefined : { ...member, site };
    },
    (symbol, barrier) => {
      if (symbol.kind === 'value' || symbol.name !== name) return undefined;
      return { symbol, problem: symbol.kind === 'variable' && barrier === 'static' ? notStatic(symbol) : undefined };
    },
  );
  return found ?? scope.file.findClass(name) ?? hidden;
}

export function findField(
  scope: Scope,
  site: Type,
  name: string,
  viaSuper = false,
): Meaning<VariableSymbol> | undefined {
  return findMember(scope, site, (owner) => owner.fields(name)[0], viaSuper);
}

export function findMemberClass(scope: Scope, site: Type, name: string): Meaning<ClassSymbol> | undefined {
  return findMember(scope, site, (owner) => owner.header.memberClasses.get(name));
}

function findMember<Found extends Member>(
  scope: Scope,
  site: Type,
  declaredIn: (owner: ClassSymbol) => Found | undefined,
  viaSuper = false,
): Meaning<Found> | undefined {
  const found = new Set<Found>();
  const search = ({ symbol }: { symbol: ClassSymbol }): void => {
    const member = declaredIn(symbol);
    if (member) return void found.add(member);
    const { superclass, interfaces } = symbol.header;
    if (superclass) search(superclass);
    interfaces.forEach(search);
  };
  classBounds(site).forEach(search);
  if (found.size === 0) return undefined;
  const [symbol, rival] = [...found].filter((member) => isAccessible(scope, site, member, viaSuper));
  if (symbol) return { symbol, problem: rival && ambiguous(symbol.name, symbol, rival) };
  const [hidden] = found;
  return { symbol: hidden, problem: accessDenied(hidden), isHidden: true };
}
