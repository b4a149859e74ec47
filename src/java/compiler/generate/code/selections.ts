// What comes before the dot of a field or a method, written or not.
import { Flag, has } from '../../model/flags.ts';
import { arrayClass } from '../../model/library.ts';
import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../../model/symbols.ts';
import type { Expression, FieldAccess, Identifier } from '../../syntax/tree.ts';
import { namesType } from '../../syntax/walk.ts';
import { classBounds, isSubclass } from '../../types/supertypes.ts';
import { qualifyingClass } from './access.ts';
import type { Body } from './Body.ts';
import { emitEffect, emitValue } from './expressions.ts';

export interface Selection {
  /** The class through which the member is named. */
  readonly qualifier: ClassSymbol;
  /** The class of the object; for `super`, the class that says it. */
  readonly receiver: ClassSymbol;
  readonly isSuper: boolean;
}

export function selectionFrom(target: Expression, member: MethodSymbol | VariableSymbol): Selection {
  const qualifier = qualifyingClass(member, target.type);
  if (target.kind === 'Super') return { qualifier, receiver: target.site!, isSuper: true };
  const heirs = classBounds(target.type).filter(
    ({ symbol }) => symbol !== arrayClass && isSubclass(symbol, member.owner),
  );
  return { qualifier, receiver: heirs[0]?.symbol ?? member.owner, isSuper: false };
}

/** Pushes the receiver of an instance member. For a static one, an expression is evaluated all the same. */
export function emitSelection(
  body: Body,
  node: Identifier | FieldAccess,
  member: MethodSymbol | VariableSymbol,
): Selection {
  const isStatic = has(member, Flag.Static);
  if (node.kind === 'Identifier') {
    const site = node.site ?? member.owner;
    if (!isStatic) body.load(site);
    return { qualifier: qualifyingClass(member, site.erasure), receiver: site, isSuper: false };
  }
  const selection = selectionFrom(node.target, member);
  if (!isStatic) emitValue(body, node.target, selection.receiver.erasure);
  else if (!namesType(node.target) && node.target.kind !== 'Super') emitEffect(body, node.target);
  return selection;
}
