import { descriptorOfClass } from '../../classfile/descriptors.ts';
import type { Constant } from '../../classfile/model.ts';
import { notImplemented } from '../../library/lang/errors.ts';
import { quote } from '../Script.ts';
import type { Emitter } from './Emitter.ts';
import { provenanceOfLiteral } from './stringIdentity.ts';
import { intValue, numberCode, type Value } from './values.ts';

export function constantValue(emitter: Emitter, constant: Constant): Value {
  const effect = 'stable';
  switch (constant.kind) {
    case 'int':
      return intValue(constant.value);
    case 'float':
    case 'double':
      return { code: numberCode(constant.value), effect, isWide: constant.kind === 'double' };
    case 'long':
      return { code: constant.value < 0n ? `(${constant.value}n)` : `${constant.value}n`, effect, isWide: true };
    case 'string':
      return { code: quote(constant.value), effect, isNonNull: true, provenance: provenanceOfLiteral(constant.value) };
    case 'class':
      return { code: emitter.link(emitter.linker.typeOf(descriptorOfClass(constant.name))), effect, isNonNull: true };
    default:
      throw notImplemented('the constants of java.lang.invoke');
  }
}
