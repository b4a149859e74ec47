// The jump from a switch's selector to its case.
import { variableOf } from '../../flow/trees.ts';
import { hashOfString } from '../../../runtime/objects.ts';
import { stringType } from '../../model/library.ts';
import { intType } from '../../model/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { primitiveOf } from '../../types/boxing.ts';
import { erasure } from '../../types/erasure.ts';
import { Label } from '../assembly/Label.ts';
import { ordinalOf } from '../classes/SwitchMaps.ts';
import { classOf, memberOf, OBJECT, STRING } from '../names.ts';
import type { Body } from './Body.ts';
import { emitValue } from './expressions.ts';

export const STRING_EQUALS = memberOf('java/lang/String', 'equals', `(${OBJECT})Z`);

/** Each constant of a `case`, with the start of its statements. */
export type Entries = readonly (readonly [Expression, Label])[];

export function emitDispatch(body: Body, selector: Expression, entries: Entries, otherwise: Label): void {
  const { code, nest } = body;
  if (erasure(selector.type) === stringType) return dispatchOnString(body, selector, entries, otherwise);
  const switchOn = (keyOf: (constant: Expression) => number): void =>
    code.switch(new Map(entries.map(([constant, label]) => [keyOf(constant), label])), otherwise);
  if (primitiveOf(selector.type)) {
    emitValue(body, selector, intType);
    return switchOn(({ constant }) => constant as number);
  }
  const type = classOf(selector.type);
  code.use('getstatic', nest.switchMaps.mapOf(type));
  emitValue(body, selector);
  body.at(selector);
  code.use('invokevirtual', ordinalOf(type));
  code.loadElement('I');
  switchOn((constant) => nest.switchMaps.keyOf(variableOf(constant)!));
}

function dispatchOnString(body: Body, selector: Expression, entries: Entries, otherwise: Label): void {
  const { code } = body;
  const hashes = entries.map(([{ constant }]) => hashOfString(constant as string));
  const buckets = new Map(hashes.map((hash) => [hash, new Label()]));
  emitValue(body, selector);
  const text = code.save(STRING);
  // javac needs a second slot here, and a NullPointerException names variables by their slot.
  code.declare('I');
  code.load(text);
  code.use('invokevirtual', memberOf(stringType.symbol, 'hashCode', '()I'));
  code.switch(buckets, otherwise);
  for (const [hash, bucket] of buckets) {
    code.place(bucket);
    for (const [{ constant }, label] of entries.filter((_, index) => hashes[index] === hash)) {
      code.load(text);
      code.pushString(constant as string);
      code.use('invokevirtual', STRING_EQUALS);
      code.jumpIf('ifne', label);
    }
    code.jump(otherwise);
  }
}
