import { Flag, has } from '../../model/flags.ts';
import type { ClassSymbol, MethodSymbol } from '../../model/symbols.ts';
import { type ArrayType, intType, type Type } from '../../model/types.ts';
import type { Expression, NewArray, NewObject } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubclass } from '../../types/supertypes.ts';
import { isLocalClass } from '../captures.ts';
import { descriptorOf } from '../names.ts';
import { emitUse } from './access.ts';
import type { Body } from './Body.ts';
import { emitArguments } from './calls.ts';
import { castTo, checkNotNull } from './conversions.ts';
import { emitValue } from './expressions.ts';

export interface ConstructorArguments {
  /** Missing for the constructor of an anonymous class. */
  readonly method?: MethodSymbol;
  /** By default the enclosing instance is found among those of the current code. */
  readonly emitOuter?: () => void;
  readonly emitArguments: () => void;
}

/** With the new object on the stack, and an enum's name and ordinal, pushes the rest and calls the constructor. */
export function callConstructor(
  body: Body,
  created: ClassSymbol,
  declared: readonly Type[],
  call: ConstructorArguments,
): void {
  const { code, nest } = body;
  const outer = nest.outerOf(created);
  if (outer && call.emitOuter) call.emitOuter();
  else if (outer && (isLocalClass(created) || has(created, Flag.Private))) loadDeclaringInstance(body, outer);
  else if (outer) body.loadInstance((symbol) => isSubclass(symbol, outer));
  call.emitArguments();
  for (const variable of nest.capturesOf(created)) castTo(code, body.load(variable), variable.type);
  const member = nest.constructorOf(created, declared);
  if (call.method) emitUse(body, { op: 'invokespecial', member }, call.method, created);
  else code.use('invokespecial', member);
}

/** A class that is not inherited belongs to the very instance that declares it, if the code is inside that. */
function loadDeclaringInstance(body: Body, outer: ClassSymbol): void {
  body.loadInstance((symbol) => symbol === outer || !body.nest.outerOf(symbol));
}

/** The `outer` of `outer.new Inner()` or `outer.super()`. */
export function emitExplicitOuter(body: Body, outer: Expression, inner: ClassSymbol): void {
  emitValue(body, outer, inner.header.enclosingClass!.erasure);
  checkNotNull(body.code);
}

/** What an anonymous class passes on to its superclass. */
export function anonymousParametersOf({ outer, invocation }: NewObject): Type[] {
  const { owner, type } = invocation!.method;
  return [...(outer ? [owner.header.enclosingClass!.erasure] : []), ...type.parameters];
}

export function emitNewObject(body: Body, node: NewObject, emitNameAndOrdinal?: () => void): Type {
  const { method } = node.invocation!;
  const { outer } = node;
  const created = node.body?.symbol ?? method.owner;
  const emitOuter = outer && ((): void => emitExplicitOuter(body, outer, method.owner));
  body.code.onType('new', created.internalName);
  body.code.duplicate();
  emitNameAndOrdinal?.();
  if (node.body) {
    const emitForSuperclass = (): void => {
      emitOuter?.();
      emitArguments(body, node);
    };
    callConstructor(body, created, anonymousParametersOf(node), { emitArguments: emitForSuperclass });
  } else {
    const call = { method, emitOuter, emitArguments: (): void => emitArguments(body, node) };
    callConstructor(body, created, method.type.parameters, call);
  }
  return created.erasure;
}

export function emitNewArray(body: Body, { type, dimensions, elements }: NewArray): Type {
  if (elements) return emitArrayOf(body, type, elements);
  for (const length of dimensions) emitValue(body, length, intType);
  body.code.newArray(descriptorOf(type), dimensions.length);
  return erasure(type);
}

export function emitArrayOf(body: Body, type: Type, elements: readonly Expression[]): Type {
  const { code } = body;
  const erased = erasure(type) as ArrayType;
  code.pushInt(elements.length);
  code.newArray(descriptorOf(erased));
  elements.forEach((element, index) => {
    code.duplicate();
    code.pushInt(index);
    emitValue(body, element, erased.element);
    code.storeElement(descriptorOf(erased.element));
  });
  return erased;
}
