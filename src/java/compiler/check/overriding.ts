// The rules for a method that overrides, implements or hides another (JLS 8.4.8).
import type { Place } from '../diagnostics/Log.ts';
import { message, type Message } from '../diagnostics/message.ts';
import { Flag, has, modifierNames } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import type { ClassSymbol, Member, MethodSymbol } from '../model/symbols.ts';
import { report, warn, type Scope } from '../scope/Scope.ts';
import type { MethodDeclaration } from '../syntax/tree.ts';
import { erasure } from '../types/erasure.ts';
import { isHandled } from '../types/exceptions.ts';
import {
  adaptTo,
  findMethods,
  haveSameErasure,
  isInheritedIn,
  isReturnSubstitutable,
  isStaticInterfaceMethod,
  isSubsignature,
  methodType,
  overriddenBy,
} from '../types/members.ts';
import { isErroneous } from '../types/substitution.ts';
import type { UncheckedSink } from '../types/subtyping.ts';
import { checkDeprecated } from './warnings.ts';

/** Checks a method against those of its superclasses. Abstract ones are checked with the class, where javac does it. */
export function checkOverriding(scope: Scope, declaration: MethodDeclaration): void {
  const { symbol: method } = declaration;
  if (method.isConstructor) return;
  checkErasureClash(scope, declaration);
  for (const other of overriddenBy(method)) {
    const isHidden = method.owner.isInterface && other.owner === objectType.symbol && !has(other, Flag.Public);
    if (!has(other, Flag.Abstract) && !isHidden) checkOverride(scope, declaration, method, other, method.owner);
  }
}

/** @param place Where to report if `method` is not declared in `origin`, but only inherited. */
export function checkOverride(
  scope: Scope,
  place: Place,
  method: MethodSymbol,
  other: MethodSymbol,
  origin: ClassSymbol,
): void {
  const declaration = method.owner === origin ? method.declaration : undefined;
  const own = methodType(origin.type, method);
  const inherited = methodType(origin.type, other);
  const relation = !other.owner.isInterface ? 'override' : method.owner.isInterface ? 'clash with' : 'implement';
  const reject = (
    reason: Message | string,
    verb = relation === 'clash with' ? 'clashes with' : `cannot ${relation}`,
  ): void => {
    report(
      scope,
      declaration ?? place,
      message`${method} in ${method.owner} ${verb} ${other} in ${other.owner}\n${reason}`,
    );
  };
  const forbidden = other.flags & (Flag.Final | (has(method, Flag.Static) ? 0 : Flag.Static));
  const sink: UncheckedSink = {};
  const allowed = adaptTo(own, inherited);
  const undeclared = own.thrown.find((type) => !isHandled(type, allowed.thrown.map(erasure)));
  if (has(method, Flag.Static) && !has(other, Flag.Static)) return reject('overriding method is static');
  if (forbidden) return reject(`overridden method is ${modifierNames(forbidden).join(',')}`);
  if (accessRank(method) < accessRank(other))
    return reject(`attempting to assign weaker access privileges; was ${accessNames[accessRank(other)]}`);
  if (!isReturnSubstitutable(own, inherited, sink)) {
    const reason = message`return type ${own.returnType} is not compatible with ${allowed.returnType}`;
    return has(method, Flag.Static) ? reject(reason, 'cannot hide') : reject(reason);
  }
  if (sink.unchecked) {
    const verb = other.owner.isInterface && !method.owner.isInterface ? 'implements' : 'overrides';
    const reason = message`return type requires unchecked conversion from ${own.returnType} to ${allowed.returnType}`;
    warn(
      scope,
      declaration ?? place,
      message`${method} in ${method.owner} ${verb} ${other} in ${other.owner}\n${reason}`,
      'unchecked',
    );
  }
  if (undeclared) return reject(message`overridden method does not throw ${undeclared}`);
  if (declaration) checkDeprecated(scope, declaration, other);
}

export const accessNames = ['private', 'package', 'protected', 'public'];

export function accessRank(method: Member): number {
  if (has(method, Flag.Public)) return 3;
  if (has(method, Flag.Protected)) return 2;
  return has(method, Flag.Private) ? 0 : 1;
}

/** Two methods that differ only before erasure would be one in the class file. */
function checkErasureClash(scope: Scope, declaration: MethodDeclaration): void {
  const { symbol: method } = declaration;
  const { owner } = method;
  if (method.type.parameters.some(isErroneous)) return;
  const overridden = [method, ...overriddenBy(method)];
  for (const other of findMethods(owner.type, method.name)) {
    if (
      overridden.includes(other) ||
      !isInheritedIn(other, owner) ||
      isStaticInterfaceMethod(other) ||
      other.type.parameters.some(isErroneous)
    )
      continue;
    const twin = overridden.find(({ type }) => haveSameErasure(type, other.type));
    if (!twin || other.owner === owner || isSubsignature(method.type, methodType(owner.type, other))) continue;
    const verb = has(method, Flag.Static) ? 'hides' : 'overrides';
    const signature = (symbol: MethodSymbol): Message =>
      message`${symbol.name}(${methodType(owner.type, symbol).parameters}) in ${symbol.owner}`;
    report(
      scope,
      declaration,
      twin === method
        ? message`name clash: ${signature(method)} and ${signature(other)} have the same erasure, yet neither ${verb} the other`
        : message`name clash: ${signature(method)} overrides a method whose erasure is the same as another method, yet neither overrides the other\nfirst method:  ${signature(twin)}\nsecond method: ${signature(other)}`,
    );
    return;
  }
}
