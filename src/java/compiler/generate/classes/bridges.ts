// The JVM overrides by descriptor. Where a method overrides one with another erasure, a bridge joins the two.
import { Access } from '../../../classfile/model.ts';
import { accessFlags, Flag, has } from '../../model/flags.ts';
import type { ClassSymbol, MethodSymbol } from '../../model/symbols.ts';
import { erasure } from '../../types/erasure.ts';
import { implementationOf } from '../../types/members.ts';
import { isSubtype } from '../../types/subtyping.ts';
import { allSupertypes, isSubclass } from '../../types/supertypes.ts';
import { classNameOf, descriptorOfMember, referenceTo } from '../names.ts';
import type { ClassBuilder } from './ClassBuilder.ts';

export function addBridges(builder: ClassBuilder): void {
  const { symbol } = builder;
  for (const overridden of overridableMethods(symbol)) {
    const target = implementationOf(overridden, symbol);
    if (!target || !needsBridge(overridden, target, symbol)) continue;
    const descriptor = descriptorOfMember(overridden);
    const exists = builder.methods.some((method) => method.name === target.name && method.descriptor === descriptor);
    if (!exists) addBridge(builder, overridden, target);
  }
}

/** Where the superclass already has a supertype, it has built the bridges for all that this class leaves alone. */
function overridableMethods(symbol: ClassSymbol): MethodSymbol[] {
  const superclass = symbol.header.superclass!.symbol;
  const ownNames = [...new Set(symbol.methods().map(({ name }) => name))];
  const isSettled = (supertype: ClassSymbol): boolean =>
    symbol.isInterface || (isSubclass(superclass, supertype) && !isHiddenParent(supertype, symbol));
  return allSupertypes(symbol)
    .slice(1)
    .flatMap((supertype) =>
      isSettled(supertype) ? ownNames.flatMap((name) => supertype.methods(name)) : supertype.methods(),
    )
    .filter((method) => !method.isConstructor && !has(method, Flag.Static | Flag.Private));
}

const isHiddenParent = (parent: ClassSymbol, heir: ClassSymbol): boolean =>
  parent === heir.header.superclass!.symbol && has(heir, Flag.Public) && !has(parent, Flag.Public);

function needsBridge(overridden: MethodSymbol, target: MethodSymbol, heir: ClassSymbol): boolean {
  if (target === overridden) {
    // Reflection cannot call a public method from another package unless its class is public too.
    return has(target, Flag.Public) && !has(target, Flag.Final | Flag.Abstract) && isHiddenParent(target.owner, heir);
  }
  const isInherited = target.owner !== heir && (heir.isInterface || isSubclass(target.owner, overridden.owner));
  return !isInherited && descriptorOfMember(target) !== descriptorOfMember(overridden);
}

function addBridge(builder: ClassBuilder, overridden: MethodSymbol, target: MethodSymbol): void {
  const { symbol } = builder;
  const header = {
    access: (target.flags & accessFlags) | Access.BRIDGE | Access.SYNTHETIC,
    name: target.name,
    descriptor: descriptorOfMember(overridden),
    exceptions: target.type.thrown.map(classNameOf),
  };
  builder.addSimpleMethod(header, (code, [self, ...parameters]) => {
    code.load(self);
    target.type.parameters.forEach((type, index) => {
      code.load(parameters[index]);
      const fits = isSubtype(erasure(overridden.type.parameters[index]), erasure(type));
      if (!fits) code.onType('checkcast', classNameOf(type));
    });
    if (target.owner !== symbol) code.use('invokespecial', referenceTo(target, symbol.header.superclass!.symbol));
    else code.use(symbol.isInterface ? 'invokeinterface' : 'invokevirtual', referenceTo(target));
    const { returnType } = overridden.type;
    if (!isSubtype(erasure(target.type.returnType), erasure(returnType)))
      code.onType('checkcast', classNameOf(returnType));
  });
}
