// Java's serialization restores a lambda by handing its description to a method of the class that declares it.
import {
  classOfDescriptor,
  isReference,
  parseMethodDescriptor,
  PRIMITIVE_NAMES,
} from '../../../classfile/descriptors.ts';
import { Access, type CallSite, type MethodHandle } from '../../../classfile/model.ts';
import { objectType } from '../../model/library.ts';
import { constructorName } from '../../model/symbols.ts';
import { type PrimitiveName, primitiveTypes } from '../../model/types.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import { Label, type Local } from '../assembly/Label.ts';
import type { ClassBuilder } from '../classes/ClassBuilder.ts';
import { memberOf, OBJECT, STRING } from '../names.ts';
import { convert } from './conversions.ts';
import { STRING_EQUALS } from './dispatch.ts';
import { FactoryFlag } from './lambdas.ts';

const DESCRIPTION = 'java/lang/invoke/SerializedLambda';
const REJECTION = 'java/lang/IllegalArgumentException';

const isSerializable = ({ args: [, , , flags] }: CallSite): boolean =>
  flags?.kind === 'int' && (flags.value & FactoryFlag.SERIALIZABLE) !== 0;

export function addLambdaDeserializer(builder: ClassBuilder): void {
  const sites = [...builder.lambdaSites.values()].filter(isSerializable);
  if (sites.length === 0) return;
  const access = Access.PRIVATE | Access.STATIC | Access.SYNTHETIC;
  const header = { access, name: '$deserializeLambda$', descriptor: `(L${DESCRIPTION};)${OBJECT}` };
  builder.addSimpleMethod(header, (code, [description]) => {
    for (const site of sites) restoreIfDescribed(code, description, site);
    code.onType('new', REJECTION);
    code.duplicate();
    code.pushString('Invalid lambda deserialization');
    code.use('invokespecial', memberOf(REJECTION, constructorName, `(${STRING})V`));
    code.throw();
  });
}

function restoreIfDescribed(code: Assembler, description: Local, site: CallSite): void {
  const { member } = site.args[1] as MethodHandle;
  const { parameters, result } = parseMethodDescriptor(site.descriptor);
  const mismatch = new Label();
  const expected = {
    getImplMethodName: member.name,
    getImplMethodSignature: member.descriptor,
    getImplClass: member.owner,
    getFunctionalInterfaceClass: classOfDescriptor(result),
  };
  for (const [getter, value] of Object.entries(expected)) {
    code.load(description);
    code.use('invokevirtual', memberOf(DESCRIPTION, getter, `()${STRING}`));
    code.pushString(value);
    code.use('invokevirtual', STRING_EQUALS);
    code.jumpIf('ifeq', mismatch);
  }
  parameters.forEach((type, index) => {
    code.load(description);
    code.pushInt(index);
    code.use('invokevirtual', memberOf(DESCRIPTION, 'getCapturedArg', `(I)${OBJECT}`));
    if (isReference(type)) code.onType('checkcast', classOfDescriptor(type));
    else convert(code, objectType, objectType, primitiveTypes[PRIMITIVE_NAMES[type] as PrimitiveName]);
  });
  code.invokeDynamic(site);
  code.return(OBJECT);
  code.place(mismatch);
}
