// Field initializers and initializer blocks, which run in the order of the source.
import { Access, type Method } from '../../../classfile/model.ts';
import { Flag, has } from '../../model/flags.ts';
import type { Declaration, NewObject, VariableDeclaration } from '../../syntax/tree.ts';
import { initializeAssertions } from '../code/assertions.ts';
import { Body } from '../code/Body.ts';
import { emitNewObject } from '../code/creation.ts';
import { emitValue } from '../code/expressions.ts';
import { emitStatement } from '../code/statements.ts';
import { referenceTo } from '../names.ts';
import type { ClassBuilder } from './ClassBuilder.ts';
import { initializeValues } from './enums.ts';

const isEnumConstant = (member: Declaration): member is VariableDeclaration =>
  member.kind === 'Variable' && has(member.symbol, Flag.Enum);

export function emitInitializers(body: Body, ofClass: boolean): void {
  for (const member of body.owner.survey.declaration.members) {
    if (member.kind === 'Initializer' && member.isStatic === ofClass) emitStatement(body, member.body);
    if (member.kind === 'Variable' && has(member.symbol, Flag.Static) === ofClass) emitFieldInitializer(body, member);
  }
}

function emitFieldInitializer(body: Body, field: VariableDeclaration): void {
  const { symbol, initializer } = field;
  const isStatic = has(symbol, Flag.Static);
  // The JVM sets a static constant from its ConstantValue attribute.
  if (!initializer || has(symbol, Flag.Enum) || (isStatic && symbol.constant !== undefined)) return;
  body.at(field);
  body.code.scoped(() => {
    if (!isStatic) body.load(symbol.owner);
    emitValue(body, initializer, symbol.type);
    body.code.use(isStatic ? 'putstatic' : 'putfield', referenceTo(symbol));
  });
}

/** Undefined if there is nothing to initialize. */
export function classInitializerOf(builder: ClassBuilder): Method | undefined {
  const body = new Body(builder);
  const { declaration } = builder.survey;
  body.at(declaration.start);
  initializeAssertions(body);
  if (declaration.form === 'enum') {
    declaration.members
      .filter(isEnumConstant)
      .forEach((constant, ordinal) => emitEnumConstant(body, constant, ordinal));
    body.at(declaration.start);
    initializeValues(builder, body.code);
  }
  emitInitializers(body, true);
  if (body.code.position === 0) return undefined;
  return { access: Access.STATIC, name: '<clinit>', descriptor: '()V', code: body.finish() };
}

function emitEnumConstant(body: Body, constant: VariableDeclaration, ordinal: number): void {
  const { code } = body;
  body.at(constant);
  emitNewObject(body, constant.initializer as NewObject, () => {
    code.pushString(constant.name);
    code.pushInt(ordinal);
  });
  code.use('putstatic', referenceTo(constant.symbol));
}
