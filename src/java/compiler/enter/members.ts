import { evaluateLazily } from '../attribute/constantFields.ts';
import { attributeType, attributeValueType } from '../attribute/typeTrees.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import { MethodSymbol, VariableSymbol, type VariableRole } from '../model/symbols.ts';
import { errorType, voidType, type Type } from '../model/types.ts';
import { missingName } from '../parser/Parser.ts';
import { alreadyDefined } from '../scope/problems.ts';
import { findLocal, report, withLocals, type Scope } from '../scope/Scope.ts';
import type { MethodDeclaration, VariableDeclaration } from '../syntax/tree.ts';
import { withSuppressions } from '../check/warnings.ts';
import { haveSameErasure, haveSameParameters } from '../types/members.ts';
import { isErroneous } from '../types/substitution.ts';
import { addEnumMethods, addRecordMethods, enterComponents, implicitConstructor } from './implicitMembers.ts';
import { fieldFlags, localFlags, methodFlags } from './modifiers.ts';
import type { SourceClass } from './SourceClass.ts';
import { newTypeVariables, resolveBounds } from './typeParameters.ts';

/** Gives a class its fields and methods. */
export function enterMembers(source: SourceClass): void {
  const { declaration } = source;
  source.bodyScope = withSuppressions(
    { ...source.bodyScope, suppressed: enclosingSuppressions(source) },
    declaration.modifiers,
  );
  if (declaration.form === 'enum') addEnumMethods(source);
  if (declaration.form === 'record') enterComponents(source);
  for (const member of declaration.members) {
    if (member.kind === 'Variable') enterField(source, member);
    if (member.kind === 'Method') enterMethod(source, member);
  }
  const constructor = implicitConstructor(source);
  if (constructor) {
    declaration.members.unshift(constructor);
    enterMethod(source, constructor);
  }
  if (declaration.form === 'record') addRecordMethods(source);
}

function enclosingSuppressions({ symbol, outerScope }: SourceClass): readonly string[] {
  if (symbol.header.nesting !== 'member') return outerScope.suppressed;
  return outerScope.file.compilation.sourceClasses.get(outerScope.currentClass.internalName)!.bodyScope.suppressed;
}

export function enterField(
  source: SourceClass,
  declaration: VariableDeclaration,
  flags = fieldFlags(source.bodyScope, declaration, source.symbol),
): void {
  const { symbol: owner } = source;
  const scope = withSuppressions(source.memberScope(flags), declaration.modifiers);
  const type = has(declaration.modifiers, Flag.Enum) ? owner.erasure : declaredType(scope, declaration);
  const field = newVariable(scope, declaration, type, 'field', flags);
  if (owner.fields(field.name).length > 0) report(scope, declaration, alreadyDefined(field, owner));
  else source.add(field);
  evaluateLazily(scope, field);
}

function declaredType(scope: Scope, { typeTree, caret }: VariableDeclaration): Type {
  return typeTree ? attributeValueType(scope, typeTree, caret) : errorType;
}

function newVariable(
  scope: Scope,
  declaration: VariableDeclaration,
  type: Type,
  role: VariableRole,
  flags: number,
): VariableSymbol {
  const symbol = new VariableSymbol(declaration.name, flags, type, scope.currentClass, role);
  symbol.declaration = declaration;
  return (declaration.symbol = symbol);
}

/** Makes the symbol of a local variable of any kind. The caller decides where it is in scope. */
export function enterLocal(
  scope: Scope,
  declaration: VariableDeclaration,
  role: VariableRole,
  type = declaredType(scope, declaration),
): VariableSymbol {
  const implied = role === 'resource' || role === 'multiCatchParameter' ? Flag.Final : 0;
  const symbol = newVariable(scope, declaration, type, role, localFlags(scope, declaration) | implied);
  if (symbol.name !== missingName && findLocal(scope, symbol.name, 'value')) {
    const isInSignature = role === 'parameter' && scope.currentMethod && !scope.lambdaResults;
    report(
      scope,
      declaration,
      alreadyDefined(symbol, isInSignature ? bareName(scope.currentMethod!) : enclosingMember(scope)),
    );
  }
  return symbol;
}

function bareName(method: MethodSymbol): string {
  return method.isConstructor ? `constructor ${method.owner.name}` : `method ${method.name}`;
}

export function enclosingMember({ currentMethod, currentClass, initializer }: Scope): MethodSymbol | string {
  return currentMethod ?? `${initializer?.isStatic ? 'static' : 'instance'} initializer of class ${currentClass.name}`;
}

function enterMethod(source: SourceClass, declaration: MethodDeclaration): void {
  const { symbol: owner } = source;
  if (has(declaration.modifiers, Flag.Compact))
    declaration.parameters.push(...source.declaration.components.map((component) => ({ ...component })));
  const flags = methodFlags(source.bodyScope, declaration, owner);
  const method = new MethodSymbol(
    declaration.name,
    flags,
    { typeParameters: [], parameters: [], returnType: voidType, thrown: [] },
    owner,
  );
  method.declaration = declaration;
  method.hasDefaultValue = declaration.defaultValue !== undefined;
  declaration.symbol = method;
  const typeParameters = newTypeVariables(declaration.typeParameters, method);
  let scope = withLocals(
    withSuppressions({ ...source.memberScope(flags), currentMethod: method }, declaration.modifiers),
    typeParameters,
  );
  resolveBounds(scope, declaration.typeParameters, typeParameters);
  for (const parameter of declaration.parameters)
    scope = withLocals(scope, [enterLocal(scope, parameter, 'parameter')]);
  method.type = {
    typeParameters,
    parameters: declaration.parameters.map(({ symbol }) => symbol.type),
    returnType: declaration.returnType ? attributeType(scope, declaration.returnType) : voidType,
    thrown: declaration.thrown.map((tree) => attributeType(scope, tree)),
  };
  source.methodScopes.set(declaration, scope);
  if (isUnique(scope, declaration)) source.add(method);
}

function isUnique(scope: Scope, declaration: MethodDeclaration): boolean {
  const { symbol: method } = declaration;
  const isSound = ({ type }: MethodSymbol): boolean => !type.parameters.some(isErroneous);
  const twin = method.owner
    .methods(method.name)
    .find((other) => isSound(other) && haveSameErasure(method.type, other.type));
  if (!twin || !isSound(method)) return true;
  if (has(method, Flag.Varargs) !== has(twin, Flag.Varargs)) {
    report(scope, declaration, message`cannot declare both ${method} and ${twin} in ${method.owner}`);
  } else if (haveSameParameters(method.type, twin.type)) {
    report(scope, declaration, alreadyDefined(method, method.owner));
  } else {
    report(scope, declaration, message`name clash: ${method} and ${twin} have the same erasure`);
  }
  return false;
}
