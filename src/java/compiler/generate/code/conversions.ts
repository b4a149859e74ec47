import { prefixOf } from '../../../classfile/descriptors.ts';
import type { PlainOp } from '../../../classfile/instructions.ts';
import { objectType } from '../../model/library.ts';
import type { PrimitiveType, Type } from '../../model/types.ts';
import { boxedType, unboxedType } from '../../types/boxing.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubtype } from '../../types/subtyping.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import { classNameOf, descriptorOf, memberOf, OBJECT } from '../names.ts';

const REQUIRE_NON_NULL = memberOf('java/util/Objects', 'requireNonNull', `(${OBJECT})${OBJECT}`);

/** The instructions that cut an `int` down, by the descriptor of their result. */
const NARROWINGS: Readonly<Record<string, PlainOp>> = { B: 'i2b', C: 'i2c', S: 'i2s' };

/**
 * Converts the top of the stack and returns its new erased type.
 * @param erased What the verifier knows of the value; a generic method's result, for one, is only an `Object`.
 * @param declared What the source knows of it.
 */
export function convert(code: Assembler, erased: Type, declared: Type, target: Type): Type {
  if (erased.kind === 'primitive') {
    if (target.kind === 'primitive') return convertPrimitive(code, erased, target);
    return box(code, convertPrimitive(code, erased, unboxedType(target) ?? erased));
  }
  if (target.kind !== 'primitive') return castTo(code, erased, target);
  return convertPrimitive(code, unbox(code, erased, unboxedType(declared) ?? target), target);
}

/** Adds a cast unless the verifier can do without. */
export function castTo(code: Assembler, erased: Type, target: Type): Type {
  const wanted = erasure(target);
  if (wanted === erased || wanted === objectType || isSubtype(erased, wanted)) return erased;
  code.onType('checkcast', classNameOf(wanted));
  return wanted;
}

function convertPrimitive(code: Assembler, from: PrimitiveType, to: PrimitiveType): PrimitiveType {
  if (from === to) return to;
  const [before, after] = [prefixOf(from.descriptor), prefixOf(to.descriptor)];
  if (before !== after) code.apply(`${before}2${after}` as PlainOp, 1, to.descriptor);
  const narrowing = NARROWINGS[to.descriptor];
  if (narrowing && !isSubtype(from, to)) code.apply(narrowing, 1, 'I');
  return to;
}

function box(code: Assembler, type: PrimitiveType): Type {
  const boxed = boxedType(type);
  code.use('invokestatic', memberOf(boxed.symbol, 'valueOf', `(${type.descriptor})${descriptorOf(boxed)}`));
  return boxed;
}

function unbox(code: Assembler, erased: Type, type: PrimitiveType): PrimitiveType {
  const boxed = boxedType(type);
  castTo(code, erased, boxed);
  code.use('invokevirtual', memberOf(boxed.symbol, `${type.name}Value`, `()${type.descriptor}`));
  return type;
}

/** Throws if the top of the stack is null, and leaves it there. */
export function checkNotNull(code: Assembler): void {
  code.duplicate();
  code.use('invokestatic', REQUIRE_NON_NULL);
  code.pop();
}
