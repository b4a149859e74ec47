// Strings are joined with a StringBuilder, which every Java version has.
import { stringType } from '../../model/library.ts';
import { constructorName } from '../../model/symbols.ts';
import type { Type } from '../../model/types.ts';
import type { Binary, Expression } from '../../syntax/tree.ts';
import { withoutParentheses } from '../../syntax/walk.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import { memberOf, OBJECT, STRING } from '../names.ts';
import type { Body } from './Body.ts';
import { castTo } from './conversions.ts';
import { emitExpression } from './expressions.ts';

const BUILDER = 'java/lang/StringBuilder';

export function emitConcatenation(body: Body, node: Binary): Type {
  startBuilder(body.code);
  return finishBuilder(body, node);
}

/** For `+=`, with the old value on the stack. */
export function emitAppending(body: Body, erased: Type, declared: Type, addition: Expression): Type {
  const { code } = body;
  startBuilder(code);
  code.swap();
  append(code, erased, declared);
  return finishBuilder(body, addition);
}

function startBuilder(code: Assembler): void {
  code.onType('new', BUILDER);
  code.duplicate();
  code.use('invokespecial', memberOf(BUILDER, constructorName, '()V'));
}

function finishBuilder(body: Body, rest: Expression): Type {
  // A stack, because a long chain of `+` is a deep tree.
  const pending = [rest];
  while (pending.length > 0) {
    const node = withoutParentheses(pending.pop()!);
    const isChain = node.kind === 'Binary' && node.operandType === stringType && node.constant === undefined;
    if (isChain) pending.push(node.right, node.left);
    else append(body.code, emitExpression(body, node), node.type);
  }
  body.code.use('invokevirtual', memberOf(BUILDER, 'toString', `()${STRING}`));
  return stringType;
}

function append(code: Assembler, erased: Type, declared: Type): void {
  if (declared === stringType) castTo(code, erased, stringType);
  const parameter = declared === stringType ? STRING : printedAs(declared);
  code.use('invokevirtual', memberOf(BUILDER, 'append', `(${parameter})L${BUILDER};`));
}

/** The parameter of the overload that turns a value into text. There is none for `byte` and `short`. */
export function printedAs(type: Type): string {
  if (type.kind !== 'primitive') return OBJECT;
  return type.name === 'byte' || type.name === 'short' ? 'I' : type.descriptor;
}
