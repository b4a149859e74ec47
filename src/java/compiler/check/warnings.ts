// Deprecation and unchecked warnings, and how they are suppressed.
import { valuesOf } from '../attribute/annotations.ts';
import type { Place } from '../diagnostics/Log.ts';
import { message } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import { Flag, has } from '../model/flags.ts';
import type { Member, VariableSymbol } from '../model/symbols.ts';
import type { CallSite, Choice } from '../overload/applicability.ts';
import { dottedName } from '../scope/FileScope.ts';
import { warn, type Scope } from '../scope/Scope.ts';
import type { FieldAccess, Invocation, Modifiers, Span } from '../syntax/tree.ts';
import { erasure, isRaw, isReifiable } from '../types/erasure.ts';
import { ownerOf } from '../types/members.ts';
import { isErroneous } from '../types/substitution.ts';
import { areSame, isSameType, isSubtype } from '../types/subtyping.ts';
import { asOuterSuper } from '../types/supertypes.ts';

/** The annotations are read by their spelling, because a signature is entered before they are resolved. */
export function withSuppressions(scope: Scope, modifiers: Modifiers): Scope {
  const keys = has(modifiers, Flag.Deprecated) ? ['deprecation'] : [];
  for (const annotation of modifiers.annotations) {
    const name = dottedName(annotation.typeTree).replace(/^java\.lang\./, '');
    if (name === 'Deprecated') keys.push('deprecation');
    if (name !== 'SuppressWarnings') continue;
    for (const value of valuesOf(annotation))
      keys.push(String(value.kind === 'Literal' ? value.value : value.constant));
  }
  return keys.length > 0 ? { ...scope, suppressed: [...scope.suppressed, ...keys] } : scope;
}

export function checkDeprecated(scope: Scope, place: Place, symbol: Member): void {
  if (!has(symbol, Flag.Deprecated)) return;
  const isTopLevel = symbol.kind === 'classSymbol' && symbol.header.nesting === 'top';
  const owner = isTopLevel ? symbol : ownerOf(symbol);
  if (owner.outermostClass === scope.currentClass.outermostClass) return;
  const home = isTopLevel ? symbol.packageName || 'unnamed package' : owner;
  if (has(symbol, Flag.ForRemoval))
    warn(scope, place, message`${symbol} in ${home} has been deprecated and marked for removal`, 'removal');
  else warn(scope, place, message`${symbol} in ${home} has been deprecated`, 'deprecation');
}

/** The warnings about a call that javac gives before those about its arguments. */
export function warnOfChoice(
  { scope, site, args, place }: CallSite,
  { method, type, isUnchecked }: Choice,
  node: Span,
): void {
  const { owner, type: declared } = method;

  checkDeprecated(scope, place, method);
  const receiver =
    owner.isGeneric && !has(method, Flag.Static) && type.typeParameters.length === 0
      ? asOuterSuper(site, owner)
      : undefined;
  if (receiver && isRaw(receiver) && !areSame(declared.parameters, declared.parameters.map(erasure))) {
    warn(scope, node, message`unchecked call to ${method} as a member of the raw type ${receiver}`, 'unchecked');
  }
  if (!isUnchecked) return;
  const text = message`unchecked method invocation: ${kindName(method)} ${method.name} in ${kindName(owner)} ${owner} is applied to given types
required: ${declared.parameters}
found:    ${args.map(({ description }) => description)}`;
  warn(scope, node, text, 'unchecked');
}

export function warnOfRawAssignment(scope: Scope, tree: FieldAccess, field: VariableSymbol): void {
  const receiver = has(field, Flag.Static) ? undefined : asOuterSuper(tree.target.type, field.owner);
  if (!receiver || !isRaw(receiver) || isSameType(field.type, erasure(field.type))) return;
  warn(scope, tree, message`unchecked assignment to variable ${field} as member of raw type ${receiver}`, 'unchecked');
}

export function warnOfVarargs(
  { scope, args }: CallSite,
  { method, type, gathersVarargs }: Invocation,
  node: Span,
): void {
  const array = type.parameters.at(-1);
  if (!has(method, Flag.Varargs) || array?.kind !== 'array') return;
  if (gathersVarargs) {
    if (has(method, Flag.SafeVarargs) || isReifiable(array)) return;
    return warn(
      scope,
      node,
      message`unchecked generic array creation for varargs parameter of type ${array}`,
      'unchecked',
    );
  }
  const last = args.at(-1)!;
  if (
    !last.type ||
    isErroneous(last.type) ||
    !isSubtype(last.type, array.element) ||
    isSameType(erasure(last.type), erasure(array))
  )
    return;
  const text = message`non-varargs call of varargs method with inexact argument type for last parameter;
cast to ${array.element} for a varargs call
cast to ${array} for a non-varargs call and to suppress this warning`;
  if (last.node !== node) warn(scope, last.node, text);
}
