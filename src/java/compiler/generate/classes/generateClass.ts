import { Access, type ClassFile, versionOfRelease } from '../../../classfile/model.ts';
import { Flag, has } from '../../model/flags.ts';
import { addLambdaDeserializer } from '../code/serializableLambdas.ts';
import { classNameOf } from '../names.ts';
import { annotationsOf } from './annotations.ts';
import { addBridges } from './bridges.ts';
import type { ClassBuilder } from './ClassBuilder.ts';
import { anonymousConstructorOf } from './constructors.ts';
import { addEnumMembers } from './enums.ts';
import { classInitializerOf } from './initializers.ts';
import { fieldOf, methodOf } from './members.ts';
import { enclosingMethodOf, innerClassesOf, KIND_FLAGS } from './nesting.ts';
import { addRecordMethods, recordComponentsOf } from './records.ts';
import { classSignature } from './signatures.ts';

const SEALED_RELEASE = 17;

/** Other classes of the nest may still add accessors to its `methods`. */
export function generateClass(builder: ClassBuilder): ClassFile {
  addMembers(builder);
  const { symbol, nest, fields, methods } = builder;
  const { declaration } = builder.survey;
  const { superclass, interfaces, permitted } = symbol.header;
  const visibility = has(symbol, Flag.Public | Flag.Protected) ? Access.PUBLIC : 0;
  const canBeSealed = nest.version >= versionOfRelease(SEALED_RELEASE);
  return {
    version: nest.version,
    access: visibility | (symbol.flags & KIND_FLAGS) | (symbol.isInterface ? 0 : Access.SUPER),
    name: symbol.internalName,
    superName: classNameOf(superclass!),
    interfaces: interfaces.map(classNameOf),
    fields,
    methods,
    signature: classSignature(symbol),
    deprecated: has(symbol, Flag.Deprecated),
    annotations: annotationsOf(declaration.modifiers, 'TYPE'),
    innerClasses: innerClassesOf(builder),
    enclosingMethod: enclosingMethodOf(builder),
    permittedSubclasses: canBeSealed ? permitted.map(({ internalName }) => internalName) : undefined,
    recordComponents: declaration.form === 'record' ? recordComponentsOf(declaration) : undefined,
  };
}

function addMembers(builder: ClassBuilder): void {
  const { declaration, creation } = builder.survey;
  for (const member of [...declaration.components, ...declaration.members]) {
    if (member.kind === 'Variable') builder.fields.push(fieldOf(member));
  }
  addHiddenFields(builder);
  if (declaration.form === 'enum') addEnumMembers(builder);
  if (creation) builder.methods.push(anonymousConstructorOf(builder, creation));
  for (const member of declaration.members) {
    if (member.kind === 'Method') builder.methods.push(methodOf(builder, member));
  }
  if (declaration.form === 'record') addRecordMethods(builder);
  addBridges(builder);
  const initializer = classInitializerOf(builder);
  if (initializer) builder.methods.push(initializer);
  addLambdaDeserializer(builder);
}

function addHiddenFields(builder: ClassBuilder): void {
  const { symbol, nest } = builder;
  const access = Access.FINAL | Access.SYNTHETIC;
  for (const variable of nest.capturesOf(symbol)) builder.addField(access, nest.captureField(symbol, variable));
  if (nest.outerOf(symbol)) builder.addField(access, nest.outerField(symbol));
}
