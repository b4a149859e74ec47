// The fields and methods that the source declares.
import { Access, type Code, type Field, type Method, type Parameter } from '../../../classfile/model.ts';
import { closingOf } from '../../flow/trees.ts';
import { accessFlags, Flag, has } from '../../model/flags.ts';
import type { Block, MethodDeclaration, VariableDeclaration } from '../../syntax/tree.ts';
import { Body } from '../code/Body.ts';
import { emitStatements } from '../code/statements.ts';
import { classNameOf, descriptorOfMember, literalOf } from '../names.ts';
import { annotationsOf, elementValueOf } from './annotations.ts';
import type { ClassBuilder } from './ClassBuilder.ts';
import { constructorCodeOf } from './constructors.ts';
import { methodSignature, variableSignature } from './signatures.ts';

const FIELD_FLAGS = accessFlags | Flag.Static | Flag.Final | Flag.Volatile | Flag.Transient | Flag.Enum;
const METHOD_FLAGS = accessFlags | Flag.Static | Flag.Final | Flag.Synchronized | Flag.Native | Flag.Abstract;

export function fieldOf({ name, symbol, modifiers }: VariableDeclaration): Field {
  const { constant, type } = symbol;
  return {
    access: symbol.flags & FIELD_FLAGS,
    name,
    descriptor: descriptorOfMember(symbol),
    constantValue: constant === undefined ? undefined : literalOf(constant, type),
    signature: variableSignature(type),
    deprecated: has(symbol, Flag.Deprecated),
    annotations: annotationsOf(modifiers, 'FIELD'),
  };
}

export function methodOf(builder: ClassBuilder, declaration: MethodDeclaration): Method {
  const { name, symbol, modifiers, parameters, defaultValue, body } = declaration;
  const { type, isConstructor } = symbol;
  return {
    access: (symbol.flags & METHOD_FLAGS) | (has(symbol, Flag.Varargs) ? Access.VARARGS : 0),
    name,
    descriptor: isConstructor
      ? builder.nest.constructorOf(builder.symbol, type.parameters).descriptor
      : descriptorOfMember(symbol),
    code: body && (isConstructor ? constructorCodeOf(builder, declaration) : codeOf(builder, declaration, body)),
    exceptions: type.thrown.map(classNameOf),
    signature: methodSignature(type),
    deprecated: has(symbol, Flag.Deprecated),
    annotations: annotationsOf(modifiers, isConstructor ? 'CONSTRUCTOR' : 'METHOD'),
    parameterAnnotations: parameters.map((parameter) => annotationsOf(parameter.modifiers, 'PARAMETER')),
    parameters: parameterNamesOf(builder, declaration),
    annotationDefault: defaultValue && elementValueOf(defaultValue, type.returnType),
  };
}

function codeOf(builder: ClassBuilder, { symbol, parameters }: MethodDeclaration, block: Block): Code {
  const body = new Body(builder, symbol.type.returnType);
  if (!has(symbol, Flag.Static)) body.declareInstance(builder.symbol);
  for (const parameter of parameters) body.declareParameter(parameter.symbol);
  emitStatements(body, block.statements);
  body.at(closingOf(block));
  return body.finish();
}

function parameterNamesOf({ nest }: ClassBuilder, { symbol, parameters }: MethodDeclaration): Parameter[] | undefined {
  const { owner, isConstructor } = symbol;
  const isWanted = nest.options.parameterNames || (isConstructor && has(owner, Flag.Record));
  if (!isWanted || parameters.length === 0) return undefined;
  const named = parameters.map(({ name, modifiers }) => ({ name, access: modifiers.flags & Flag.Final }));
  if (!isConstructor) return named;
  const hidden = (name: string): Parameter => ({ name, access: Access.SYNTHETIC });
  return [
    ...(has(owner, Flag.Enum) ? ['$enum$name', '$enum$ordinal'] : []).map(hidden),
    ...(nest.outerOf(owner) ? [hidden(nest.outerField(owner).name)] : []),
    ...named,
    ...nest.capturesOf(owner).map((variable) => hidden(nest.captureField(owner, variable).name)),
  ];
}
