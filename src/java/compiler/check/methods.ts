import { assignmentTo, checkValue } from '../attribute/Target.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import { classClass, objectType, stringType, throwableType } from '../model/library.ts';
import { isClass, type Type } from '../model/types.ts';
import { report, warn, type Scope } from '../scope/Scope.ts';
import type { MethodDeclaration } from '../syntax/tree.ts';
import { isReifiable } from '../types/erasure.ts';
import { overriddenBy } from '../types/members.ts';
import { checkOverrideAnnotation, warnOfMissingDeprecated } from './annotations.ts';
import { checkOverriding } from './overriding.ts';
import { checkRecordMethod } from './records.ts';
import { validateType } from './typeArguments.ts';

/** Everything about a method but the statements in its body. */
export function checkMethod(scope: Scope, declaration: MethodDeclaration): void {
  const { symbol: method, typeParameters, parameters, returnType, thrown } = declaration;
  checkOverriding(scope, declaration);
  checkOverrideAnnotation(scope, declaration);
  warnOfMissingDeprecated(scope, declaration);
  if (
    has(method, Flag.Default) &&
    overriddenBy(method).some((other) => other.owner === objectType.symbol && has(other, Flag.Public))
  ) {
    report(
      scope,
      declaration,
      message`default method ${method.name} in interface ${method.owner} overrides a member of java.lang.Object`,
    );
  }
  for (const parameter of has(method, Flag.Compact) ? [] : parameters) {
    if (parameter.typeTree) validateType(scope, parameter.typeTree);
  }
  checkVarargs(scope, declaration);
  for (const tree of [...typeParameters.flatMap(({ bounds }) => bounds), ...(returnType ? [returnType] : [])])
    validateType(scope, tree);
  if (has(method.owner, Flag.Record)) checkRecordMethod(scope, declaration);
  if (has(method.owner, Flag.Annotation)) checkAnnotationElement(scope, declaration);
  for (const tree of thrown) checkValue(scope, tree, tree.type, assignmentTo(scope, throwableType));
  const problem = bodyProblem(declaration);
  if (problem) report(scope, declaration, problem);
}

function bodyProblem({ symbol: method, body, defaultValue, modifiers }: MethodDeclaration): string | undefined {
  if (defaultValue && !has(method.owner, Flag.Annotation))
    return 'default value only allowed in an annotation type declaration';
  if (!body) return has(method, Flag.Abstract | Flag.Native) ? undefined : 'missing method body, or declare abstract';
  if (has(method, Flag.Abstract)) {
    return method.owner.isInterface && !has(modifiers, Flag.Abstract)
      ? 'interface abstract methods cannot have body'
      : 'abstract methods cannot have a body';
  }
  return has(method, Flag.Native) ? 'native methods cannot have a body' : undefined;
}

function checkVarargs(scope: Scope, declaration: MethodDeclaration): void {
  const { symbol: method, parameters } = declaration;
  const last = parameters.at(-1);
  const element =
    has(method, Flag.Varargs) && last?.symbol.type.kind === 'array' ? last.symbol.type.element : undefined;
  if (!has(method, Flag.SafeVarargs)) {
    if (element && !isReifiable(element))
      warn(scope, last!, message`Possible heap pollution from parameterized vararg type ${element}`, 'unchecked');
  } else if (!element) {
    report(scope, declaration, message`Invalid SafeVarargs annotation. Method ${method} is not a varargs method.`);
  } else if (!method.isConstructor && !has(method, Flag.Static | Flag.Final | Flag.Private)) {
    report(
      scope,
      declaration,
      message`Invalid SafeVarargs annotation. Instance method ${method} is neither final nor private.`,
    );
  }
}

function checkAnnotationElement(
  scope: Scope,
  { parameters, thrown, typeParameters, returnType }: MethodDeclaration,
): void {
  if (parameters[0])
    report(scope, parameters[0], 'elements in annotation type declarations cannot declare formal parameters');
  if (thrown[0]) report(scope, thrown[0], 'throws clause not allowed in @interface members');
  if (typeParameters[0])
    report(scope, typeParameters[0], 'elements in annotation type declarations cannot be generic methods');
  if (!returnType) return;
  const { type } = returnType;
  if (!isElementType(type.kind === 'array' ? type.element : type))
    report(scope, returnType, 'invalid type for annotation type element');
}

function isElementType(type: Type): boolean {
  if (type.kind !== 'class') return type.kind === 'primitive' || type.kind === 'error';
  return type === stringType || has(type.symbol, Flag.Enum | Flag.Annotation) || isClass(type, classClass);
}
