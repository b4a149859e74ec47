// Annotations are resolved while classes are entered, because they can deprecate a member, and checked after that.
import { checkAnnotations } from '../check/annotations.ts';
import { message } from '../diagnostics/message.ts';
import type { SourceClass } from '../enter/SourceClass.ts';
import { Flag, has } from '../model/flags.ts';
import { annotationClass, classClass, libraryClass, stringType } from '../model/library.ts';
import type { AnnotationUse } from '../model/symbols.ts';
import { errorType, isClass, type Type } from '../model/types.ts';
import { cannotFind } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type {
  Annotation,
  ClassDeclaration,
  Expression,
  MethodDeclaration,
  Modifiers,
  VariableDeclaration,
} from '../syntax/tree.ts';
import { isSubtype } from '../types/subtyping.ts';
import { attributeAssigned } from './expressions.ts';
import { incompatible, notConvertible } from './Target.ts';
import { attributeType } from './typeTrees.ts';

export type Annotated = ClassDeclaration | MethodDeclaration | VariableDeclaration;

/** A class and those of its parts that can be annotated outside a body, each with its scope. */
function annotatedIn({ declaration, outerScope, bodyScope }: SourceClass): [Scope, Annotated][] {
  const parts = [...declaration.components, ...declaration.members].flatMap((member): Annotated[] => {
    if (member.kind === 'Method') return has(member.symbol, Flag.Compact) ? [member] : [...member.parameters, member];
    return member.kind === 'Variable' ? [member] : [];
  });
  return [[outerScope, declaration], ...parts.map((part): [Scope, Annotated] => [bodyScope, part])];
}

export function validateAnnotations(source: SourceClass): void {
  for (const [scope, declaration] of annotatedIn(source)) checkAnnotations(scope, declaration);
}

export function enterAnnotations(source: SourceClass): void {
  const { declaration, symbol } = source;
  for (const [scope, part] of annotatedIn(source)) resolveAnnotations(scope, part);
  if (declaration.form === 'annotation') symbol.header.annotationUse = annotationUseOf(declaration.modifiers);
  for (const member of declaration.members) {
    if (member.kind === 'Method' && member.defaultValue)
      attributeElementValue(source.bodyScope, member.defaultValue, member.symbol.type.returnType);
  }
}

/** The annotations of a local variable or of a lambda's parameter. */
export function attributeAnnotations(scope: Scope, declaration: VariableDeclaration): void {
  resolveAnnotations(scope, declaration);
  checkAnnotations(scope, declaration);
}

function resolveAnnotations(scope: Scope, declaration: Annotated): void {
  const { modifiers, symbol } = declaration;
  if (modifiers.annotations.length === 0) return;
  for (const annotation of modifiers.annotations) attributeAnnotation(scope, annotation, annotationClass.erasure);
  const deprecated = findAnnotation(modifiers, 'java/lang/Deprecated');
  const holder = symbol.kind === 'classSymbol' ? symbol.header : symbol;
  if (deprecated)
    holder.flags |= Flag.Deprecated | (valuesOf(deprecated, 'forRemoval')[0]?.constant ? Flag.ForRemoval : 0);
  if (findAnnotation(modifiers, 'java/lang/SafeVarargs')) holder.flags |= Flag.SafeVarargs;
}

export function findAnnotation({ annotations }: Modifiers, internalName: string): Annotation | undefined {
  return annotations.find(({ type }) => isClass(type, libraryClass(internalName)));
}

/** The value of an element, or its values if it is an array. */
export function valuesOf(annotation: Annotation | undefined, name = 'value'): readonly Expression[] {
  const value = annotation?.elements.find((element) => element.name === name)?.value;
  if (value?.kind === 'NewArray') return value.elements ?? [];
  return value ? [value] : [];
}

function annotationUseOf(modifiers: Modifiers): AnnotationUse {
  const [retention, target, repeatable] = ['Retention', 'Target', 'Repeatable'].map((name) =>
    findAnnotation(modifiers, `java/lang/annotation/${name}`),
  );
  const namesIn = (annotation?: Annotation): string[] =>
    valuesOf(annotation).flatMap((value) => ('name' in value ? [value.name] : []));
  const [policy] = namesIn(retention);
  const [container] = valuesOf(repeatable).map((value) =>
    value.kind === 'ClassLiteral' ? value.typeTree.type : errorType,
  );
  return {
    retention: policy === 'SOURCE' || policy === 'RUNTIME' ? policy : 'CLASS',
    targets: target && namesIn(target),
    container: container?.kind === 'class' ? container.symbol : undefined,
  };
}

function attributeAnnotation(scope: Scope, annotation: Annotation, expected: Type): void {
  const { typeTree, elements } = annotation;
  const type = attributeType(scope, typeTree);
  if (!isSubtype(type, expected)) report(scope, typeTree, incompatible(notConvertible(type, expected)));
  else if (type.kind === 'class' && has(type.symbol, Flag.Annotation)) annotation.type = type;
  else if (type.kind !== 'error') report(scope, typeTree, message`${type} is not an annotation type`);
  const owner = annotation.type.kind === 'class' ? annotation.type.symbol : undefined;
  for (const element of elements) {
    element.method = owner?.methods(element.name)[0];
    if (elements.length > 1 && element.start === element.value.start)
      report(scope, element.value, "annotation values must be of the form 'name=value'");
    else if (owner && !element.method) report(scope, element, cannotFind('method', `${element.name}()`, owner.erasure));
    attributeElementValue(scope, element.value, element.method?.type.returnType ?? errorType);
  }
}

function attributeElementValue(scope: Scope, value: Expression, type: Type): void {
  const single = type.kind === 'array' ? type.element : type;
  if (value.kind === 'NewArray') {
    if (type.kind !== 'array' && type.kind !== 'error')
      report(scope, value, 'annotation value not of an allowable type');
    if (value.elementType) report(scope, value.elementType, "'new' not allowed in an annotation");
    value.type = type;
    for (const element of value.elements ?? []) attributeElementValue(scope, element, single);
  } else if (value.kind === 'Annotation') {
    attributeAnnotation(scope, value, single);
  } else if (single.kind === 'class' && has(single.symbol, Flag.Annotation)) {
    report(scope, value, 'annotation value must be an annotation');
  } else if (single.kind !== 'error') {
    attributeAssigned(scope, value, single);
    const flaw = value.type.kind === 'error' ? undefined : flawOf(value, single);
    if (flaw) report(scope, value, flaw);
  }
}

function flawOf(value: Expression, type: Type): string | undefined {
  if (type.kind === 'primitive' || type === stringType)
    return value.constant === undefined ? 'element value must be a constant expression' : undefined;
  if (isClass(type, classClass))
    return value.kind === 'ClassLiteral' ? undefined : 'annotation value must be a class literal';
  const isEnumConstant = 'symbol' in value && value.symbol?.kind === 'value' && has(value.symbol, Flag.Enum);
  return isEnumConstant ? undefined : 'an enum annotation value must be an enum constant';
}
