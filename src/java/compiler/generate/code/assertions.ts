import { Access, type MemberReference } from '../../../classfile/model.ts';
import { constructorName } from '../../model/symbols.ts';
import type { Assert } from '../../syntax/tree.ts';
import { Label } from '../assembly/Label.ts';
import { memberOf } from '../names.ts';
import type { Body } from './Body.ts';
import { printedAs } from './concatenation.ts';
import { jumpIf } from './conditions.ts';
import { emitExpression } from './expressions.ts';

const FAILURE = 'java/lang/AssertionError';

const disabledField = ({ owner }: Body): MemberReference => memberOf(owner.symbol, '$assertionsDisabled', 'Z');

function pushDisabled({ code, nest }: Body): void {
  code.push({ kind: 'class', name: nest.top.symbol.internalName });
  code.use('invokevirtual', memberOf('java/lang/Class', 'desiredAssertionStatus', '()Z'));
  code.pushInt(1);
  code.apply('ixor', 2, 'Z');
}

/** A class asks once whether assertions are on. An interface can hide no field, so it asks each time. */
export function initializeAssertions(body: Body): void {
  const { owner } = body;
  if (!owner.survey.hasAssertions || owner.symbol.isInterface) return;
  owner.addField(Access.STATIC | Access.FINAL | Access.SYNTHETIC, disabledField(body));
  pushDisabled(body);
  body.code.use('putstatic', disabledField(body));
}

export function emitAssert(body: Body, node: Assert): void {
  const { code } = body;
  const { condition, detail } = node;
  const end = new Label();
  if (body.owner.symbol.isInterface) pushDisabled(body);
  else code.use('getstatic', disabledField(body));
  code.jumpIf('ifne', end);
  jumpIf(body, condition, true, end);
  code.onType('new', FAILURE);
  code.duplicate();
  const parameter = detail ? printedAs(emitExpression(body, detail)) : '';
  code.use('invokespecial', memberOf(FAILURE, constructorName, `(${parameter})V`));
  code.throw();
  code.place(end);
}
