import { Flag, has } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import { constructorName, type MethodSymbol } from '../model/symbols.ts';
import type { ClassType, Type } from '../model/types.ts';
import { accessDenied, isAccessible } from '../scope/access.ts';
import { findMethods, isStaticInterfaceMethod, methodType, overrides } from '../types/members.ts';
import { classBounds, isSubclass, superclassChain } from '../types/supertypes.ts';
import {
  acceptsArity,
  tryCandidate,
  type CallSite,
  type Candidate,
  type Choice,
  type Failure,
  type Phase,
} from './applicability.ts';
import { mostSpecific } from './mostSpecific.ts';

export interface Rejection extends Failure {
  readonly candidate: Candidate;
}

export type Resolution =
  | { readonly outcome: 'found' | 'inaccessible'; readonly choice: Choice }
  | { readonly outcome: 'ambiguous'; readonly choices: readonly Choice[] }
  | { readonly outcome: 'inapplicable'; readonly rejections: readonly Rejection[] }
  | { readonly outcome: 'missing' };

const phases: readonly Phase[] = ['strict', 'loose', 'varargs'];

/** The methods of one name that a type has, less those that are overridden. */
export function methodCandidates(site: Type, name: string): Candidate[] {
  const siteClass = classBounds(site)[0]?.symbol;
  // These two matter only in broken code: a concrete class that leaves a method out, and one whose superclass is unknown.
  const isConcrete = site.kind === 'class' && !has(site.symbol, Flag.Abstract | Flag.Enum);
  const isOrphan = siteClass && superclassChain(siteClass).some(({ header }) => header.hasBrokenSuperclass);
  const methods = findMethods(site, name).filter((method) => {
    if (method.owner === siteClass) return true;
    if (isOrphan && method.owner === objectType.symbol) return false;
    if (isConcrete && method.owner.isInterface && has(method, Flag.Abstract)) return false;
    return !isStaticInterfaceMethod(method) && !(has(method, Flag.Private) && site.kind !== 'variable');
  });
  const isOverridden = (method: MethodSymbol): boolean =>
    methods.some(
      (other) =>
        other.owner !== method.owner && isSubclass(other.owner, method.owner) && overrides(other, method, other.owner),
    );
  return methods
    .filter((method) => !isOverridden(method))
    .map((method) => ({ method, type: methodType(site, method) }));
}

export function constructorCandidates(type: ClassType): Candidate[] {
  return type.symbol.methods(constructorName).map((method) => ({ method, type: methodType(type, method) }));
}

/** Each constructor as a generic method that returns the class (JLS 15.9.3). */
export function diamondCandidates({ symbol, outer }: ClassType): Candidate[] {
  const returnType = outer ? { ...symbol.type, outer } : symbol.type;
  return constructorCandidates(returnType).map(({ method, type }) => ({
    method,
    type: { ...type, typeParameters: [...symbol.header.typeParameters, ...type.typeParameters], returnType },
  }));
}

/** Finds the candidate that a call means (JLS 15.12.2). */
export function resolve(call: CallSite, candidates: readonly Candidate[]): Resolution {
  if (candidates.length === 0) return { outcome: 'missing' };
  const failures = new Map<Candidate, Failure>();

  for (const phase of phases) {
    const choices: Choice[] = [];
    for (const candidate of candidates) {
      if (!acceptsArity(candidate, call.args.length, phase)) continue;
      const result = tryCandidate(call, candidate, phase);
      if ('reason' in result) failures.set(candidate, result);
      else if (isCallable(call, candidate)) choices.push(result);
      else if (candidates.length === 1) return { outcome: 'inaccessible', choice: result };
      else failures.set(candidate, { reason: accessDenied(candidate.method) });
    }
    if (choices.length === 0) continue;
    const best = mostSpecific(call, choices);
    return best.length === 1 ? { outcome: 'found', choice: best[0] } : { outcome: 'ambiguous', choices: best };
  }

  const rejections = candidates.map((candidate) => {
    return { candidate, ...(failures.get(candidate) ?? (tryCandidate(call, candidate, 'loose') as Failure)) };
  });
  return { outcome: 'inapplicable', rejections };
}

export function isCallable({ scope, site, viaSuper }: CallSite, { method }: Candidate): boolean {
  // Statically imported methods come from several classes, so the site says nothing about them.
  return isAccessible(scope, has(method, Flag.Static) ? method.owner.erasure : site, method, viaSuper);
}
