// What the language adds to a record.
import { Access, type Constant, type RecordComponent } from '../../../classfile/model.ts';
import { Flag, has } from '../../model/flags.ts';
import type { MethodSymbol } from '../../model/symbols.ts';
import type { ClassDeclaration } from '../../syntax/tree.ts';
import { bootstrapMethod, descriptorOfMember, OBJECT, referenceTo, STRING } from '../names.ts';
import { annotationsOf } from './annotations.ts';
import type { ClassBuilder } from './ClassBuilder.ts';
import { methodSignature, variableSignature } from './signatures.ts';

const OBJECT_METHODS = bootstrapMethod(
  'java/lang/runtime/ObjectMethods',
  'bootstrap',
  ['Ljava/lang/invoke/TypeDescriptor;', 'Ljava/lang/Class;', STRING, '[Ljava/lang/invoke/MethodHandle;'],
  OBJECT,
);

export const recordComponentsOf = ({ components }: ClassDeclaration): RecordComponent[] =>
  components.map(({ name, symbol, modifiers }) => ({
    name,
    descriptor: descriptorOfMember(symbol),
    signature: variableSignature(symbol.type),
    annotations: annotationsOf(modifiers, 'RECORD_COMPONENT'),
  }));

export function addRecordMethods(builder: ClassBuilder): void {
  for (const method of builder.symbol.methods()) {
    if (!has(method, Flag.Implicit) || method.isConstructor) continue;
    const { name, type } = method;
    const component = builder.survey.declaration.components.find((one) => one.name === name);
    if (!component || type.parameters.length > 0) {
      addObjectMethod(builder, method);
      continue;
    }
    const attributes = { signature: methodSignature(type), annotations: annotationsOf(component.modifiers, 'METHOD') };
    const header = { access: Access.PUBLIC, name, descriptor: descriptorOfMember(method), ...attributes };
    builder.addSimpleMethod(header, (code, [self]) => {
      code.load(self);
      code.use('getfield', referenceTo(component.symbol));
    });
  }
}

/** `toString`, `hashCode` or `equals`. */
function addObjectMethod(builder: ClassBuilder, method: MethodSymbol): void {
  const { components } = builder.survey.declaration;
  const args: Constant[] = [
    { kind: 'class', name: builder.symbol.internalName },
    { kind: 'string', value: components.map(({ name }) => name).join(';') },
    ...components.map(({ symbol }): Constant => ({
      kind: 'methodHandle',
      op: 'getfield',
      member: referenceTo(symbol),
    })),
  ];
  const { name } = method;
  const descriptor = descriptorOfMember(method);
  builder.addSimpleMethod({ access: Access.PUBLIC | Access.FINAL, name, descriptor }, (code, locals) => {
    for (const local of locals) code.load(local);
    const withReceiver = `(${builder.descriptor}${descriptor.slice(1)}`;
    code.invokeDynamic({ bootstrap: OBJECT_METHODS, args, name, descriptor: withReceiver });
  });
}
