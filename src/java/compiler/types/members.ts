import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, Member, MethodSymbol, VariableSymbol } from '../model/symbols.ts';
import { voidType, type ClassType, type MethodType, type Type } from '../model/types.ts';
import { capture } from './capture.ts';
import { erasedMethod, erasure, isRaw } from './erasure.ts';
import { allTypeArguments, asSeenFrom, instantiate, substitute, substituteMethod } from './substitution.ts';
import { areSame, isSameType, isSubtype, isSubtypeUnchecked, type UncheckedSink } from './subtyping.ts';
import { allSupertypes, asOuterSuper, classBounds, isSubclass, superclassChain } from './supertypes.ts';

/** The parameterisation of a member's class as seen from `site`, if it affects the member's type. */
function genericOwner(site: Type, member: MethodSymbol | VariableSymbol): ClassType | undefined {
  if (has(member, Flag.Static) || !member.owner.isGeneric) return undefined;
  const owner = classBounds(site)
    .map((bound) => asOuterSuper(capture(bound), member.owner))
    .find(Boolean);
  return owner === member.owner.type ? undefined : owner;
}

/** The type of a field as a member of `site`. */
export function memberType(site: Type, field: VariableSymbol): Type {
  const owner = genericOwner(site, field);
  if (!owner) return field.type;
  return isRaw(owner) ? erasure(field.type) : asSeenFrom(owner, field.type);
}

/** The type of a method as a member of `site`. */
export function methodType(site: Type, method: MethodSymbol): MethodType {
  const owner = genericOwner(site, method);
  if (!owner) return method.type;
  if (isRaw(owner)) return erasedMethod(method.type);
  return substituteMethod(method.type, allTypeArguments(method.owner.type), allTypeArguments(owner));
}

export function haveSameParameters(one: MethodType, other: MethodType): boolean {
  if (one.parameters.length !== other.parameters.length) return false;
  if (one.typeParameters.length !== other.typeParameters.length) return false;
  if (one.typeParameters.length === 0) return areSame(one.parameters, other.parameters);
  const rename = (type: Type): Type => substitute(type, other.typeParameters, one.typeParameters);
  return (
    one.typeParameters.every(({ upperBound }, index) =>
      isSameType(upperBound, rename(other.typeParameters[index].upperBound)),
    ) && areSame(one.parameters, other.parameters.map(rename))
  );
}

/** JLS 8.4.2. */
export function isSubsignature(one: MethodType, other: MethodType): boolean {
  if (one.parameters.length !== other.parameters.length) return false;
  return haveSameParameters(one, other) || haveSameParameters(one, erasedMethod(other));
}

export function areOverrideEquivalent(one: MethodType, other: MethodType): boolean {
  return isSubsignature(one, other) || isSubsignature(other, one);
}

export function haveSameErasure(one: MethodType, other: MethodType): boolean {
  return areSame(one.parameters.map(erasure), other.parameters.map(erasure));
}

/** The overridden method's type in terms of the overrider's type parameters. */
export function adaptTo(overrider: MethodType, overridden: MethodType): MethodType {
  if (overridden.typeParameters.length === 0) return overridden;
  return overrider.typeParameters.length > 0
    ? instantiate(overridden, overrider.typeParameters)
    : erasedMethod(overridden);
}

/** JLS 8.4.5. */
export function isReturnSubstitutable(
  overrider: MethodType,
  overridden: MethodType,
  sink: UncheckedSink = {},
): boolean {
  const { returnType } = overrider;
  const required = adaptTo(overrider, overridden).returnType;
  if (returnType.kind === 'primitive' || returnType === voidType) return isSameType(returnType, required);
  if (isSubtypeUnchecked(returnType, required, sink)) return true;
  if (haveSameParameters(overrider, overridden) || !isSubtype(returnType, erasure(required))) return false;
  sink.unchecked = { from: returnType, to: required };
  return true;
}

export function ownerOf(member: Member): ClassSymbol {
  return member.kind === 'classSymbol' ? member.header.enclosingClass! : member.owner;
}

/** Whether access lets a subclass inherit the member. */
export function isInheritedIn(member: Member, heir: ClassSymbol): boolean {
  const owner = ownerOf(member);
  if (has(member, Flag.Public) || owner === heir) return true;
  if (has(member, Flag.Private) || heir.isInterface) return false;
  if (has(member, Flag.Protected)) return true;
  const chain = superclassChain(heir);
  return chain.slice(0, chain.indexOf(owner)).every(({ packageName }) => packageName === owner.packageName);
}

function isOverridableIn(method: MethodSymbol, heir: ClassSymbol): boolean {
  if (has(method, Flag.Public)) return true;
  if (has(method, Flag.Private) || heir.isInterface) return false;
  return has(method, Flag.Protected) || method.owner.packageName === heir.packageName;
}

/** Whether `method` overrides or hides `other`, or is inherited by `origin` and implements it there (JLS 8.4.8.1). */
export function overrides(method: MethodSymbol, other: MethodSymbol, origin: ClassSymbol): boolean {
  if (method === other) return true;
  if (method.isConstructor || method.name !== other.name) return false;
  if (method.type.parameters.length !== other.type.parameters.length) return false;
  const { owner } = method;
  if (owner !== other.owner && isOverridableIn(other, owner) && isSubclass(owner, other.owner)) {
    if (isSubsignature(method.type, methodType(owner.type, other))) return true;
  }
  if (has(method, Flag.Abstract) || !has(other, Flag.Abstract | Flag.Default)) return false;
  if (isSubclass(other.owner, owner) && (owner.isInterface || !other.owner.isInterface)) return false;
  if (!isOverridableIn(other, origin) || !isSubclass(origin, owner) || !isInheritedIn(method, origin)) return false;
  return isSubsignature(methodType(origin.type, method), methodType(origin.type, other));
}

/** The method, declared in `origin` or one of its superclasses, that a call of `method` on an `origin` reaches. */
export function implementationOf(method: MethodSymbol, origin: ClassSymbol): MethodSymbol | undefined {
  for (const current of superclassChain(origin)) {
    const found = current.methods(method.name).find((candidate) => overrides(candidate, method, origin));
    if (found) return found;
  }
  return undefined;
}

/** All methods of one name in a type and its supertypes, nearest first, overridden ones included. */
export function findMethods(site: Type, name: string): MethodSymbol[] {
  const owners = new Set(classBounds(site).flatMap(({ symbol }) => allSupertypes(symbol)));
  return [...owners].flatMap((owner) => owner.methods(name));
}

/** The methods of other classes that a method overrides or hides. */
export function overriddenBy(method: MethodSymbol): MethodSymbol[] {
  return findMethods(method.owner.type, method.name).filter(
    (other) =>
      other.owner !== method.owner && !isStaticInterfaceMethod(other) && overrides(method, other, method.owner),
  );
}

/** Such a method is not inherited. */
export function isStaticInterfaceMethod(method: MethodSymbol): boolean {
  return has(method, Flag.Static) && method.owner.isInterface;
}
