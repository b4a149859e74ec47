import { message, type Message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, Member } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';
import { isInheritedIn, ownerOf } from '../types/members.ts';
import { classBounds, isSubclass } from '../types/supertypes.ts';
import type { Scope } from './Scope.ts';

/** JLS 6.6.1. */
export function isClassAccessible(scope: Scope, symbol: ClassSymbol): boolean {
  const { currentClass } = scope;
  if (has(symbol, Flag.Public)) return true;
  if (has(symbol, Flag.Private)) return currentClass.outermostClass === symbol.outermostClass;
  if (symbol.packageName === currentClass.packageName) return true;
  return (
    has(symbol, Flag.Protected) && enclosingClasses(currentClass).some((inner) => isSubclass(inner, ownerOf(symbol)))
  );
}

/**
 * Whether a member of `site` can be used here.
 * @param viaSuper It is reached through `super`, which lifts the limit on protected instance members (JLS 6.6.2).
 */
export function isAccessible(scope: Scope, site: Type, member: Member, viaSuper = false): boolean {
  if (has(member, Flag.Public)) return true;
  const { currentClass } = scope;
  const owner = ownerOf(member);
  const siteClasses = classBounds(site).map(({ symbol }) => symbol);
  if (has(member, Flag.Private)) {
    const isDirect = site.kind === 'class' && site.symbol === owner;
    return isDirect && currentClass.outermostClass === owner.outermostClass;
  }
  if (owner.packageName === currentClass.packageName) {
    return has(member, Flag.Protected) || siteClasses.some((symbol) => isInheritedIn(member, symbol));
  }
  if (!has(member, Flag.Protected)) return false;
  if (member.kind === 'method' && member.isConstructor) return viaSuper;
  const isUnlimited = viaSuper || has(member, Flag.Static) || member.kind === 'classSymbol';
  return enclosingClasses(currentClass).some(
    (heir) =>
      !heir.isInterface &&
      isSubclass(heir, owner) &&
      (isUnlimited || siteClasses.some((symbol) => isSubclass(symbol, heir))),
  );
}

/** The class itself, then the classes around it. */
export function enclosingClasses(symbol: ClassSymbol | undefined): ClassSymbol[] {
  return symbol ? [symbol, ...enclosingClasses(symbol.header.enclosingClass)] : [];
}

export function accessDenied(member: Member): Message {
  const isTopLevel = member.kind === 'classSymbol' && member.header.nesting === 'top';
  const owner = isTopLevel ? member.packageName || 'unnamed package' : ownerOf(member);
  if (has(member, Flag.Private)) return message`${member} has private access in ${owner}`;
  if (has(member, Flag.Protected)) return message`${member} has protected access in ${owner}`;
  return message`${member} is not public in ${owner}; cannot be accessed from outside package`;
}
