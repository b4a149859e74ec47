// The JVM grants less access than the language: it knows nothing of enclosing classes when it comes to `protected`
// and `super`, nor, before Java 11, when it comes to `private`.
import { methodDescriptor, parseMethodDescriptor } from '../../../classfile/descriptors.ts';
import type { FieldOp, InvokeOp } from '../../../classfile/instructions.ts';
import { Access, type MemberReference } from '../../../classfile/model.ts';
import { Flag, has } from '../../model/flags.ts';
import { objectType } from '../../model/library.ts';
import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../../model/symbols.ts';
import type { Type } from '../../model/types.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubclass } from '../../types/supertypes.ts';
import type { ClassBuilder } from '../classes/ClassBuilder.ts';
import type { Body } from './Body.ts';

type Member = MethodSymbol | VariableSymbol;

export interface Use {
  readonly op: FieldOp | InvokeOp;
  readonly member: MemberReference;
}

/** The class through which code names a member (JLS 13.1), so that it still links if the member moves up. */
export function qualifyingClass(member: Member, site: Type): ClassSymbol {
  const erased = erasure(site);
  const isInherited = member.owner !== objectType.symbol && !has(member, Flag.Private);
  return isInherited && erased.kind === 'class' && isSubclass(erased.symbol, member.owner)
    ? erased.symbol
    : member.owner;
}

export const isForeignProtected = (member: Member, user: ClassSymbol): boolean =>
  has(member, Flag.Protected) && member.owner.packageName !== user.packageName;

/**
 * The use itself if the JVM will allow it, or else a call of an accessor that does the same.
 * @param receiver The class of the object that it is used on.
 */
export function reach({ owner, nest }: Body, use: Use, member: Member, receiver: ClassSymbol): Use {
  const user = owner.symbol;
  if (has(member, Flag.Private)) {
    if (member.owner === user || nest.hasNestmates) return use;
    // An instance method must stay private, or a subclass could override it by accident.
    const mustStayPrivate = use.op === 'invokevirtual' || member.owner.isInterface;
    if (mustStayPrivate) {
      const op = use.op === 'invokestatic' ? use.op : 'invokespecial';
      return accessorFor(nest.builders.get(member.owner)!, { op, member: use.member });
    }
    nest.opened.push(use.member);
    return use;
  }
  const isSuperCall = use.op === 'invokespecial' && use.member.name !== '<init>';
  if (!isSuperCall && (!isForeignProtected(member, user) || use.op === 'invokespecial')) return use;
  const mayUse = (host: ClassSymbol): boolean =>
    isSuperCall
      ? host === receiver
      : isSubclass(host, member.owner) && (has(member, Flag.Static) || isSubclass(receiver, host));
  let host = user;
  while (!mayUse(host)) host = host.header.enclosingClass!;
  return host === user ? use : accessorFor(nest.builders.get(host)!, use);
}

function accessorFor(host: ClassBuilder, { op, member }: Use): Use {
  const key = `${op} ${member.owner} ${member.name} ${member.descriptor}`;
  if (!host.accessors.has(key)) {
    const header = {
      access: Access.STATIC | Access.SYNTHETIC | (host.symbol.isInterface ? Access.PUBLIC : 0),
      name: `access$${host.accessors.size}00`,
      descriptor: accessorDescriptor(op.endsWith('static') ? [] : [host.descriptor], { op, member }),
    };
    const accessor = host.addSimpleMethod(header, (code, locals) => {
      for (const local of locals) code.load(local);
      code.use(op, member);
    });
    host.accessors.set(key, accessor);
  }
  return { op: 'invokestatic', member: host.accessors.get(key)! };
}

function accessorDescriptor(receiver: string[], { op, member: { descriptor } }: Use): string {
  if (op.startsWith('get')) return methodDescriptor(receiver, descriptor);
  if (op.startsWith('put')) return methodDescriptor([...receiver, descriptor], 'V');
  const { parameters, result } = parseMethodDescriptor(descriptor);
  return methodDescriptor([...receiver, ...parameters], result);
}

export function emitUse(body: Body, use: Use, member: Member, receiver: ClassSymbol): void {
  const allowed = reach(body, use, member, receiver);
  body.code.use(allowed.op, allowed.member);
}
